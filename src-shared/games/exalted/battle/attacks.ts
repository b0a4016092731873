import { pick } from 'es-toolkit'
import type { Decision, Judge } from '@shared/ledger/deciding/decision'
import { on, type Reaction } from '@shared/ledger/deciding/reactions'
import { Refusal } from '@shared/ledger/model/refusal'
import { total } from '@shared/ledger/model/sum'
import type { World } from '@shared/ledger/model/world'
import type { RollTerms } from '@shared/table/base/rolls/roll-fields'
import { weaponTerm, type AttackRules, type StepRoll } from '@shared/table/features/attacks/attack-rules'
import { attacks as attackKind, type Attack } from '@shared/table/features/attacks/attacks'
import { drop } from '@shared/table/features/attacks/dropping'
import { fightEnded, fighterLeft } from '@shared/table/features/fights/fights'
import { bonusTerms } from '@shared/table/features/items/bonuses/bonuses'
import { weapons } from '../items/arms'
import { sorcerers, type Sorcerer } from '../sheet'
import { effectOf, foresee } from './attack-forecast'
import { retell, rewordRow } from './attack-lines'
import { blowFields, type Blow, type Weapon } from './blow'
import { damageRoll, soundsOut } from './damage'
import { defenceOf, guardOf, raiseDefence } from './defence'
import { initiativeIn } from './footing'
import { groupOffence, isGroup } from './groups'
import { afterStep, land } from './landing'

const unarmed: Weapon = weapons.figures({ damageKind: 'bashing' })

function needFighter(world: World, id: string, field: string): Sorcerer {
  const one = sorcerers.need(world, id)
  if (initiativeIn(world, id) === undefined)
    throw new Refusal(
      'state',
      `${one.name} is not in a fight, and an attack needs both sides’ Initiative.`,
      field,
    )
  return one
}

function checkCanDecide(judge: Judge, world: World, attacker: Sorcerer): void {
  const { id, name } = attacker
  if (isGroup(attacker)) judge.breach(`decisive:${id}`, 'A battle group makes no decisive attack.', 'style')
  else if ((initiativeIn(world, id) ?? 0) <= 0)
    judge.breach(`decisive:${id}`, `${name} needs Initiative above 0 for a decisive attack.`, 'style')
}

function attackRoll(world: World, attack: Attack<Blow>, roll: RollTerms): StepRoll {
  if (roll.difficulty !== undefined)
    throw new Refusal(
      'input',
      'An attack is rolled against Defence. Give that a bonus instead.',
      'difficulty',
    )
  const { style, range, weapon, guard } = attack.terms
  const attacker = sorcerers.need(world, attack.character)
  const added = [
    ...groupOffence(attacker),
    ...bonusTerms(world, attacker, { on: ['attack'], using: roll.using }),
  ]
  const toBeat = defenceOf(guard)
  if (weapon.pool !== undefined && !roll.traits) {
    const poolTerms = weaponTerm(attack, attack.weaponName ?? 'Weapon', weapon.pool)
    return { toBeat, poolTerms, extra: { dice: added, isSlowed: true } }
  }
  const accuracy = style === 'decisive' ? 0 : ((range && weapon.byRange?.[range]) ?? weapon.accuracy)
  const dice = [...weaponTerm(attack, range ? `Accuracy at ${range} range` : 'Accuracy', accuracy), ...added]
  return { toBeat, traits: ['Dexterity', weapon.ability], extra: { dice } }
}

export const attacks: AttackRules<Blow> = {
  fields: blowFields,
  weapons,
  isRanged: (weapon) => weapons.is(weapon) && weapon.figures.byRange !== undefined,
  open(judge, world, call, item) {
    const { style = 'withering', range = 'short', defenceBonus, using = [] } = call
    const attacker = needFighter(world, call.character, 'character')
    const guard = guardOf(world, needFighter(world, call.defender, 'defender'), defenceBonus)
    if (style === 'decisive') checkCanDecide(judge, world, attacker)
    const weapon = item && weapons.is(item) ? item.figures : unarmed
    return {
      damageKind: weapon.damageKind,
      terms: { style, ...(weapon.byRange && { range }), weapon, using, guard },
    }
  },
  attackRoll,
  isHit: ({ successes, terms }) => successes >= total(defenceOf(terms.guard)),
  raiseDefence,
  damageRoll,
  soundsOut,
  effectOf,
  foresee,
  land,
  afterStep,
  openTerms: ({ terms }, hidden) => ({
    ...pick(terms, ['style', 'range']),
    ...(!hidden.attacker && pick(terms, ['gains'])),
    ...(!hidden.defender && pick(terms, ['guard'])),
  }),
  view: ({ style, range, guard }) => ({ style, range, defence: guard && total(defenceOf(guard)) }),
  retell,
  rewordRow,
}

function dropThose(decision: Decision, isOut: (id: string) => boolean): void {
  for (const attack of decision.world.all(attackKind))
    if (attack.game === 'exalted' && [attack.character, attack.defender].some(isOut)) drop(decision, attack)
}

export const droppedWithFight: Reaction[] = [
  on(fighterLeft, (decision, _, leaver) => dropThose(decision, (id) => id === leaver)),
  on(fightEnded, (decision) => dropThose(decision, () => true)),
]
