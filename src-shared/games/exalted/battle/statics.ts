import { mapValues, maxBy } from 'es-toolkit'
import { held, ifAny, sum, term, total, type Sum } from '@shared/ledger/model/sum'
import type { World } from '@shared/ledger/model/world'
import { findTrait, type Trait } from '@shared/table/base/traits/traits'
import { woundTerms } from '@shared/table/features/health/wounds'
import { armourOf, bonusTerms } from '@shared/table/features/items/bonuses/bonuses'
import { armours, weapons } from '../items/arms'
import { sorcerers, type Sorcerer } from '../sheet'
import { traitRules } from '../traits'
import { footingOf } from './footing'
import { groupDefence, groupSoak } from './groups'
import { staticLabels, type StaticName } from './static-names'

/** What a static value is before bonuses and penalties. */
export interface Base {
  terms: Sum
  /** The Attribute and Ability behind it. A value that is named on the sheet, or is from a default pool, has none. */
  traits?: string[]
}

function traitOn(world: World, { sheet }: Sorcerer, name: string): Trait | undefined {
  const trait = findTrait(traitRules, world, sheet, name)
  return trait?.held ? trait : undefined
}

/** A default pool stands for two traits together, so one alone is half of it. */
export function traitOrHalf(world: World, one: Sorcerer, name: 'Strength' | 'Stamina'): Sum {
  const trait = traitOn(world, one, name)
  const { defaultPool } = one.sheet
  if (trait || defaultPool === undefined) return sum(term(trait?.name ?? name, trait?.rating ?? 0))
  return sum(term('Half the default pool', Math.ceil(defaultPool / 2)))
}

function halfOf(world: World, one: Sorcerer, ...traits: string[]): Base {
  const found = traits.map((name) => traitOn(world, one, name))
  const { defaultPool } = one.sheet
  if (defaultPool !== undefined && found.includes(undefined))
    return { terms: sum(term(`Half the default pool of ${defaultPool}`, Math.ceil(defaultPool / 2))) }
  const pair = traits.map((name, at) => term(found[at]?.name ?? name, found[at]?.rating ?? 0))
  const label = `Half of ${pair.map(([name, rating]) => `${name} ${rating}`).join(' + ')}`
  return { terms: sum(term(label, Math.ceil(total(pair) / 2))), traits }
}

function fromArmour(world: World, { id }: Sorcerer, figure: 'soak' | 'hardness' | 'penalty'): Sum {
  const armour = armourOf(world, id)
  if (!armour || !armours.is(armour)) return []
  return sum(ifAny(armour.fields.name, armour.figures[figure] * (figure === 'penalty' ? -1 : 1), armour.id))
}

function bestParry(world: World, one: Sorcerer): Base {
  const unarmed = halfOf(world, one, 'Dexterity', 'Brawl')
  const armed = weapons
    .of(world, one.id)
    .filter(({ figures }) => !figures.byRange)
    .map(({ id, fields, figures }) => {
      const base = halfOf(world, one, 'Dexterity', figures.ability)
      return { ...base, terms: sum(...base.terms, ifAny(fields.name, figures.defence, id)) }
    })
  return maxBy([...armed, unarmed], ({ terms }) => total(terms)) ?? unarmed
}

const bases: Record<StaticName, (world: World, one: Sorcerer) => Base> = {
  parry: bestParry,
  evasion: (world, one) => halfOf(world, one, 'Dexterity', 'Dodge'),
  resolve: (world, one) => halfOf(world, one, 'Wits', 'Integrity'),
  guile: (world, one) => halfOf(world, one, 'Manipulation', 'Socialize'),
  soak: (world, one) => ({
    terms: [...traitOrHalf(world, one, 'Stamina'), ...fromArmour(world, one, 'soak')],
  }),
  hardness: (world, one) => ({ terms: fromArmour(world, one, 'hardness') }),
}

export function baseOf(world: World, one: Sorcerer, name: StaticName): Base {
  const named = traitOn(world, one, staticLabels[name])
  return named ? { terms: sum(term(staticLabels[name], named.rating)) } : bases[name](world, one)
}

function modifiers(world: World, one: Sorcerer, name: StaticName, using?: readonly string[]): Sum {
  if (name === 'hardness') return []
  if (name === 'soak') return groupSoak(one)
  const wounds = woundTerms(world, one, using)
  if (name === 'resolve' || name === 'guile') return wounds
  return sum(
    ...groupDefence(one),
    ...wounds,
    ifAny('Onslaught', -(footingOf(one).onslaught ?? 0)),
    ...(name === 'evasion' ? fromArmour(world, one, 'penalty') : []),
  )
}

/** One static value, line by line. `using` are the Charms that she has paid for against this attack. */
export function staticOf(world: World, one: Sorcerer, name: StaticName, using?: readonly string[]): Sum {
  const terms = [
    ...baseOf(world, one, name).terms,
    ...bonusTerms(world, one, { on: [name], using }),
    ...modifiers(world, one, name, using),
  ]
  return name === 'hardness' && one.play.crashed
    ? held(terms, 'No Hardness in Crash', 0, 0)
    : held(terms, 'Never below 0', 0)
}

/** A static value as an opponent's roll shows it: the traits and gear behind it are added up into one line. */
export function staticMet(world: World, one: Sorcerer, name: StaticName): Sum {
  const { terms } = baseOf(world, one, name)
  return [term(staticLabels[name], total(terms)), ...staticOf(world, one, name).slice(terms.length)]
}

export interface StaticsView {
  statics: Record<StaticName, number>
  /** How each is made up. */
  staticSums: Record<StaticName, Sum>
  onslaught: number
}

export function viewStatics(world: World, one: Sorcerer): StaticsView {
  const staticSums = mapValues(staticLabels, (_, name) => staticOf(world, one, name))
  return { statics: mapValues(staticSums, total), staticSums, onslaught: footingOf(one).onslaught ?? 0 }
}

/** "Parry 5, Evasion 3, …", for a sheet that has more than its sorcery. */
export function describeStatics(world: World, id: string): string[] {
  const one = sorcerers.need(world, id)
  const { statics } = viewStatics(world, one)
  if (!Object.values(statics).some(Boolean)) return []
  return [Object.values(mapValues(staticLabels, (label, name) => `${label} ${statics[name]}`)).join(', ')]
}
