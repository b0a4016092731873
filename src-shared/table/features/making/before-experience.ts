import { sumBy } from 'es-toolkit'
import { characters, type Character } from '@shared/table/base/characters/characters'
import type { Reader } from '@shared/table/base/declaring/reader'
import { sameTrait, traitsOf, type Trait, type TraitRules } from '@shared/table/base/traits/traits'
import { itemsOf } from '../items/items'
import type { Making } from './tally'

/** One entry that spent her XP. */
interface Purchase {
  /** What its line says that the XP went on. */
  on: string[]
  before: Trait[]
  after: Trait[]
}

const mostPurchases = 1000
const spending = ['xp.spend', 'xp.grant']

/** Read from each entry's line and the table after it, because the players' reader has no commands. */
function purchasesOf(reader: Reader, rules: TraitRules, character: string): Purchase[] {
  const traitsAfter = (entry: number): Trait[] => {
    const world = reader.worldAfter(entry)
    return traitsOf(rules, world, world.find(characters, character)?.sheet ?? {})
  }
  const { lines } = reader.lines({ character, kind: 'xp' }, { limit: mostPurchases })
  return lines.flatMap(({ entry, type, standing, sentence }) => {
    if (!spending.includes(type) || standing !== 'live') return []
    const [previous] = reader.lines({ corrections: false }, { olderThan: entry, limit: 1 }).lines
    return {
      on: sentence.flatMap((part) => (typeof part === 'object' && part.style === 'title' ? part.text : [])),
      before: traitsAfter(previous?.entry ?? 0),
      after: traitsAfter(entry),
    }
  })
}

function dotsBought({ on, before, after }: Purchase, { name, usualName }: Trait): number {
  const ratingIn = (traits: Trait[]): number =>
    traits.find((trait) => sameTrait(trait.usualName, usualName))?.rating ?? 0
  // "Firearms 3" that leaves the sheet as it was pays for a dot that is entered by hand.
  const isNamed = on.some((what) => sameTrait(what.replace(/ \d+$/, ''), name))
  return Math.max(ratingIn(after) - ratingIn(before), Number(isNamed))
}

function countSpecialties(traits: Trait[]): number {
  return sumBy(traits, ({ specialty }) => specialty?.split(',').length ?? 0)
}

/** A character as she would be without what XP bought her. */
export function beforeExperience(reader: Reader, rules: TraitRules, { id, sheet }: Character): Making {
  const { world } = reader
  const purchases = purchasesOf(reader, rules, id)
  const traits = traitsOf(rules, world, sheet)
  return {
    world,
    sheet,
    traits: traits.map((trait) => ({
      ...trait,
      rating: Math.max(0, trait.rating - sumBy(purchases, (purchase) => dotsBought(purchase, trait))),
    })),
    items: itemsOf(world, id)
      .map(({ fields }) => fields)
      .filter(({ name }) => !purchases.some(({ on }) => on.some((what) => sameTrait(what, name)))),
    specialties:
      countSpecialties(traits) -
      sumBy(purchases, ({ before, after }) => countSpecialties(after) - countSpecialties(before)),
  }
}
