import { pick } from 'es-toolkit'
import type { Kind, Veils, World } from '@shared/ledger/model/world'
import { knownName } from '@shared/table/base/characters/characters'
import type { Game } from '@shared/table/base/game'
import { combatIn } from './attack-rules'
import { attacks, isAwaited, rollerOf, type Attack } from './attacks'
import { diceOf, stepDue } from './step-rolls'

/** The fields that hold no number of either side's. */
const openFields = [
  'id',
  'game',
  'character',
  'defender',
  'weaponName',
  'damageKind',
  'status',
  'answer',
  'fate',
] as const

export interface AttackView
  extends
    Pick<Attack, (typeof openFields)[number]>,
    Partial<Pick<Attack, 'successes' | 'damage' | 'levels'>> {
  damageDice?: number
  soakDice?: number
  /** It waits for a player to defend or decline. */
  isAwaited: boolean
}

export function nameIn(world: World, id: string): string {
  return knownName(world, id) ?? 'Someone'
}

export function viewAttack(games: readonly Game[], world: World, attack: Attack): AttackView {
  const { shown } = attack
  const combat = combatIn(games, attack.game)
  const due = stepDue(attack)
  const dice = shown ? shown.dice : due && diceOf(combat, world, attack, due)
  return {
    ...pick(attack, openFields),
    ...pick(shown ?? attack, ['successes', 'damage', 'levels']),
    ...(dice !== undefined && { [due === 'soak' ? 'soakDice' : 'damageDice']: dice }),
    isAwaited: isAwaited(world, attack),
    ...combat.attacks.view?.(attack.terms),
  }
}

/** Each side keeps its own figures, and the dice that it is given to roll. */
function trimmed(games: readonly Game[], attack: Attack, veiled: Veils, world: World): Attack {
  const hidden = { attacker: veiled.has(attack.character), defender: veiled.has(attack.defender) }
  if (!hidden.attacker && !hidden.defender) return attack
  const { successes, damage, levels } = attack
  const combat = combatIn(games, attack.game)
  const due = stepDue(attack)
  const isNetOfHers = hidden.defender && attack.answer === 'defended'
  return {
    ...pick(attack, [...openFields, 'kind', 'isArmed', 'rules']),
    successes: 0,
    damage: 0,
    levels: 0,
    terms: combat.attacks.openTerms?.(attack, hidden) ?? {},
    shown: {
      ...(!hidden.attacker && { damage, ...(!isNetOfHers && { successes }) }),
      ...(!hidden.defender && { levels }),
      ...(due && !veiled.has(rollerOf(attack, due)) && { dice: diceOf(combat, world, attack, due) }),
      isAwaited: isAwaited(world, attack),
    },
  }
}

function describeStatus({ status, successes, damage, levels, damageKind }: Attack): string {
  if (status === 'hit') return `Hit, with ${successes}`
  if (status === 'soaking') return `${damage} ${damageKind} to soak`
  if (status === 'done') return levels > 0 ? `Dealt ${levels} ${damageKind}` : 'No wound'
  return status === 'missed' ? 'Missed' : 'Dropped'
}

/** The kind as it is registered. */
export function attacksIn(games: readonly Game[]): Kind<Attack> {
  return {
    ...attacks,
    outline: { trimmed: (attack, veiled, world) => trimmed(games, attack, veiled, world) },
    view: (attack, world) => viewAttack(games, world, attack),
    describeStatus,
  }
}
