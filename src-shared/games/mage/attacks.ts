import { ifAny, sum, total } from '@shared/ledger/model/sum'
import type { World } from '@shared/ledger/model/world'
import type { RollTerms } from '@shared/table/base/rolls/roll-fields'
import { findTrait, sameTrait } from '@shared/table/base/traits/traits'
import { weaponTerm, type AttackRules, type StepRoll } from '@shared/table/features/attacks/attack-rules'
import type { Attack } from '@shared/table/features/attacks/attacks'
import { woundTerms } from '@shared/table/features/health/wounds'
import { bonusTerms, difficultyTerms } from '@shared/table/features/items/bonuses/bonuses'
import type { Item } from '@shared/table/features/items/items'
import { traitOrHalf } from './soak'
import { armourPenalty } from './items/armour'
import { weapons } from './items/weapons'
import { campaignRules } from './rules'
import { mages } from './sheet'
import { traitRules } from './traits'

type Weapon = ReturnType<typeof weapons.figures>

const unarmed: Weapon = weapons.figures({ strength: true, damageKind: 'bashing' })

function attackRoll(world: World, attack: Attack<Weapon>, roll: RollTerms): StepRoll {
  const { traits, pool, accuracy, difficulty } = attack.terms
  const mage = mages.need(world, attack.character)
  const bearing = { on: ['attack'] as const, using: roll.using }
  const [bonuses, eased] = [bonusTerms(world, mage, bearing), difficultyTerms(world, mage, bearing)]
  if (pool === undefined || roll.traits)
    return {
      traits,
      difficulty,
      extra: { dice: [...weaponTerm(attack, 'Accuracy', accuracy), ...bonuses], difficulty: eased },
    }
  return {
    poolTerms: weaponTerm(attack, attack.weaponName ?? 'Weapon', pool),
    difficulty,
    extra: { dice: [...bonuses, ...armourPenalty(world, mage.id)], difficulty: eased, isSlowed: true },
  }
}

function defenceRoll(world: World, { defender }: Attack<Weapon>): StepRoll {
  const hasDodge = findTrait(traitRules, world, mages.need(world, defender).sheet, 'Dodge')?.held
  return { traits: ['Dexterity', hasDodge ? 'Dodge' : 'Athletics'] }
}

function damageRoll(
  world: World,
  attack: Attack<Weapon>,
  { using, bonusDice = 0, ignorePain }: RollTerms,
): StepRoll {
  const { damage, strength } = attack.terms
  const mage = mages.need(world, attack.character)
  const { carryToDamage, woundsOnDamage } = campaignRules(world)
  const dice = sum(
    ...weaponTerm(attack, attack.weaponName ?? 'Weapon', damage),
    ...(strength ? traitOrHalf(world, mage, 'Strength') : []),
    ifAny('Successes beyond the first', carryToDamage ? Math.max(0, attack.successes - 1) : 0),
    ...bonusTerms(world, mage, { on: ['damage'], traits: strength ? ['Strength'] : [], using }),
    ...(strength && woundsOnDamage && !ignorePain ? woundTerms(world, mage, using) : []),
  )
  return { poolTerms: sum(...dice, ifAny('At least 1 die', Math.max(0, 1 - total(dice) - bonusDice))) }
}

/** A weapon says nothing of range, so its Ability tells, or else whether Strength is behind it. */
function isRanged(weapon: Item): boolean {
  if (!weapons.is(weapon)) return false
  const { traits, strength } = weapon.figures
  const rolls = (...abilities: string[]): boolean =>
    traits.some((trait) => abilities.some((ability) => sameTrait(trait, ability)))
  return rolls('Firearms', 'Archery') || !(strength || rolls('Melee'))
}

export const attacks: AttackRules<Weapon> = {
  weapons,
  isRanged,
  open(_judge, _world, _call, weapon) {
    const terms = weapon && weapons.is(weapon) ? weapon.figures : unarmed
    return { terms, damageKind: terms.damageKind }
  },
  attackRoll,
  isHit: ({ successes }) => successes > 0,
  defenceRoll,
  damageRoll,
}
