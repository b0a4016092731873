import { pick } from 'es-toolkit'
import { ifAny, sum, term, total, type Sum } from '@shared/ledger/model/sum'
import type { World } from '@shared/ledger/model/world'
import type { SavedSoak, SoakPool, Threat, Soaking } from '@shared/table/features/health/soak/soak'
import type { Character } from '@shared/table/base/characters/characters'
import { missingTraits, traitTerms } from '@shared/table/base/rolls/plain/roll-pool'
import { findTrait, sameTrait } from '@shared/table/base/traits/traits'
import type { Decision } from '@shared/ledger/deciding/decision'
import { checkRoll, makeRoll, type Occasion } from '@shared/table/base/rolls/plain/make-roll'
import { isUsual } from '@shared/table/features/health/soak/usual-soak'
import type { DamageKind } from '@shared/table/base/rolls/damage-kinds'
import { plainRoll } from './dice/plain-roll'
import { campaignRules, type MageRules } from './rules'
import { mages, type Mage } from './sheet'
import { armourOf, bonusTerms } from '@shared/table/features/items/bonuses/bonuses'
import { armourSoak } from './items/armour'

const soakedByStamina: Record<MageRules['staminaSoaks'], DamageKind[]> = {
  bashing: ['bashing'],
  lethal: ['bashing', 'lethal'],
  all: ['bashing', 'lethal', 'aggravated'],
}

/** A default pool stands for two traits together, so one alone is half of it. */
export function traitOrHalf(world: World, { sheet }: Mage, name: string): Sum {
  const trait = findTrait(plainRoll.traits, world, sheet, name)
  if (trait?.held) return sum(term(trait.name, trait.rating))
  return sum(ifAny('Half the default pool', Math.ceil((sheet.defaultPool ?? 0) / 2)))
}

function savedSoak(world: World, mage: Mage, saved: SavedSoak, using?: readonly string[]): SoakPool {
  const { traits = [], pool = 0, bonusDice = 0 } = saved
  const missing = missingTraits(plainRoll, world, mage, traits)
  const held = traits.filter((name) => !missing.some((lacked) => sameTrait(lacked, name)))
  return {
    dice: sum(
      ...traitTerms(plainRoll, world, mage, held),
      ifAny('Saved Soak', pool + bonusDice),
      ...bonusTerms(world, mage, { traits: held, using }),
    ),
    saved: pick(saved, ['traits', 'pool', 'bonusDice', 'difficulty', 'specialty']),
  }
}

/** What she soaks with before any item, and the traits that this names. */
function naturalSoak(world: World, mage: Mage, kind: DamageKind): { dice: Sum; traits: string[] } {
  const { being, willpower } = mage.sheet
  if (being === 'spirit') return { dice: sum(ifAny('Willpower', willpower)), traits: ['Willpower'] }
  const isSoaked = soakedByStamina[campaignRules(world).staminaSoaks].includes(kind)
  return isSoaked
    ? { dice: traitOrHalf(world, mage, 'Stamina'), traits: ['Stamina'] }
    : { dice: [], traits: [] }
}

/**
 * For someone who wears no armour, a saved roll named Soak stands for all her soak dice, against every kind of damage.
 * Neither that nor armour is any help against magic.
 */
export function soakOf(
  world: World,
  character: Character,
  { kind, isMagic }: Threat,
  meant?: SavedSoak,
  using?: readonly string[],
): SoakPool {
  const mage = mages.need(world, character.id)
  const rules = campaignRules(world)
  if (!rules.oneRuleForSoak) return { dice: traitTerms(plainRoll, world, mage, ['Stamina']) }
  const isSavedUsed = !isMagic && !armourOf(world, mage.id)
  const saved = isSavedUsed
    ? (meant ?? mage.sheet.rolls?.find(({ name }) => sameTrait(name, 'Soak')))
    : undefined
  if (saved) return savedSoak(world, mage, saved, using)
  const { dice, traits } = naturalSoak(world, mage, kind)
  const armour = isMagic ? [] : armourSoak(world, mage.id)
  return { dice: [...dice, ...armour, ...bonusTerms(world, mage, { on: ['soak'], traits, using })] }
}

function occasionFor(decision: Decision, soaking: Soaking): Partial<Occasion> {
  const { character, threat, soak, within } = soaking
  if (!isUsual(soak)) return {}
  const isTotal = soak.successes !== undefined
  if (isTotal && !campaignRules(decision.world).soakNeedsDice) return { pool: 1 }
  const { dice, saved = {} } = soakOf(decision.world, character, threat, soaking.saved, soak.using)
  if (total(dice) + (soak.bonusDice ?? 0) < 1)
    decision.breach(
      `no-dice:${character.id}`,
      `${character.name} has no dice to soak ${threat.kind} damage with.`,
      `${within}soak`,
    )
  // A bare total was counted at the table, so no pool is shown for it.
  return isTotal
    ? { pool: 1 }
    : { ...pick(saved, ['difficulty', 'specialty']), pool: total(dice), poolTerms: dice }
}

/** The successes of a soak roll. */
export function rollSoak(decision: Decision, soaking: Soaking): number {
  const { character, soak, within } = soaking
  checkRoll(plainRoll, { ...soak, kind: 'soak' }, `${within}soak.`)
  const usual = occasionFor(decision, soaking)
  const occasion = { ...usual, purpose: 'Soak', kind: 'soak', character: character.id } as const
  return makeRoll(decision, plainRoll, soak, occasion).successes
}
