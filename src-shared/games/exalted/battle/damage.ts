import { union } from 'es-toolkit'
import { ifAny, sum, term, total, type Sum } from '@shared/ledger/model/sum'
import type { World } from '@shared/ledger/model/world'
import type { RollTerms } from '@shared/table/base/rolls/roll-fields'
import { weaponTerm, type StepRoll } from '@shared/table/features/attacks/attack-rules'
import type { Attack } from '@shared/table/features/attacks/attacks'
import { bonusTerms } from '@shared/table/features/items/bonuses/bonuses'
import { withCharmTricks } from '../charms/listed'
import { sorcerers } from '../sheet'
import type { Blow } from './blow'
import { defenceOf } from './defence'
import { initiativeIn } from './footing'
import { groupOffence } from './groups'
import { staticOf, traitOrHalf } from './statics'

function protection(world: World, { defender, terms }: Attack<Blow>, name: 'soak' | 'hardness'): number {
  return total(staticOf(world, sorcerers.need(world, defender), name, terms.guard.using))
}

function bonuses(world: World, { character, terms }: Attack<Blow>, using: string[] = []): Sum {
  const traits = terms.style === 'withering' && terms.weapon.strength ? ['Strength'] : []
  const bearing = { on: ['damage'] as const, traits, using: union(terms.using, using) }
  return bonusTerms(world, sorcerers.need(world, character), bearing)
}

function witheringDice(world: World, attack: Attack<Blow>, { using, bonusDice = 0 }: RollTerms): Sum {
  const { weapon, guard } = attack.terms
  const attacker = sorcerers.need(world, attack.character)
  const dice = sum(
    ...(weapon.strength ? traitOrHalf(world, attacker, 'Strength') : []),
    ...weaponTerm(attack, attack.weaponName ?? 'Unarmed', weapon.damage),
    ifAny('Over the Defence', attack.successes - total(defenceOf(guard))),
    ...groupOffence(attacker),
    ...bonuses(world, attack, using),
    ifAny('Soak', -protection(world, attack, 'soak')),
  )
  const short = weapon.overwhelming - total(dice) - bonusDice
  return sum(...dice, ifAny(`At least Overwhelming ${weapon.overwhelming}`, Math.max(0, short)))
}

function decisiveDice(world: World, attack: Attack<Blow>, { using, bonusDice = 0 }: RollTerms): Sum {
  const dice = sum(
    term('Initiative', initiativeIn(world, attack.character) ?? 0),
    ...bonuses(world, attack, using),
  )
  const [whole, hardness] = [total(dice) + bonusDice, protection(world, attack, 'hardness')]
  return whole > hardness
    ? dice
    : sum(...dice, ifAny(hardness ? `Stopped by Hardness ${hardness}` : 'Never below 0', -whole))
}

/** The damage dice but for the roll's own `bonusDice`, which Overwhelming and Hardness allow for. */
export function damageDice(world: World, attack: Attack<Blow>, roll: RollTerms): Sum {
  return (attack.terms.style === 'withering' ? witheringDice : decisiveDice)(world, attack, roll)
}

export function damageRoll(world: World, attack: Attack<Blow>, roll: RollTerms): StepRoll {
  const { doubles } = withCharmTricks(world, roll, attack.character)
  return {
    poolTerms: damageDice(world, attack, roll),
    isPoolPrivate: true,
    ...(attack.terms.style === 'withering' && { doubles: doubles ?? 10 }),
  }
}

/**
 * Whether the dice that she would get for adding to this roll depend on the target's soak or Hardness. They do where
 * Overwhelming or Hardness has the last word already, and where she takes dice off.
 */
export function soundsOut(world: World, attack: Attack<Blow>, roll: RollTerms): boolean {
  // One that is over has no dice to give, and is refused for that alone.
  if (attack.status !== 'hit') return false
  const added =
    (roll.bonusDice ?? 0) + total(bonuses(world, attack, roll.using)) - total(bonuses(world, attack))
  const least = attack.terms.style === 'withering' ? attack.terms.weapon.overwhelming : 0
  return added < 0 || (added > 0 && total(damageDice(world, attack, {})) <= least)
}
