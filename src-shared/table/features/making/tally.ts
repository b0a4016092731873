import { minBy, range, sortBy, sumBy } from 'es-toolkit'
import { sum, term, total, type Sum } from '@shared/ledger/model/sum'
import type { World } from '@shared/ledger/model/world'
import { counted } from '@shared/ledger/wording/words'
import { figureTable, type FigureTable } from '@shared/table/base/campaign/switches'
import type { Trait } from '@shared/table/base/traits/traits'
import type { ItemFields } from '../items/item-fields'

/** What a character was made with: her traits, items and specialties, less all that XP bought. */
export interface Making<Sheet = object> {
  world: World
  sheet: Sheet
  traits: Trait[]
  items: ItemFields[]
  specialties: number
}

/** One dot, Charm or specialty, with what it costs in points where no free one covers it. */
export interface Dot {
  price: number
  /** It is past the highest rating that free dots may reach. */
  mustBeBought?: boolean
}

/** The free dots of one kind, and what became of them. */
export interface Allowance {
  label: string
  free: number
  placed: number
  bought: number
  /** What the bought ones cost, as terms below 0. */
  cost: Sum
}

export interface CreationTally {
  /** From the points to begin with, down to those that are left. */
  points: Sum
  left: number
  sections: { title: string; allowances: Allowance[] }[]
  /** What the game's rules would not allow, and the points do not show. */
  cautions: string[]
}

/** The switch that holds a game's free dots, points and prices for a new character. */
export function budgetTable<Key extends string>(
  label: string,
  lines: Record<Key, [label: string, amount: number]>,
): FigureTable<Key> {
  const says =
    'What the tally allows a new character. It only advises. Check these numbers against your book.'
  return figureTable({ label, says, lines })
}

export function dotsAt(count: number, price: number): Dot[] {
  return range(count).map(() => ({ price }))
}

/** The dots of a trait, of which no free one may go past `highest`. */
export function dotsUpTo({ rating }: Trait, price: number, highest: number): Dot[] {
  return range(rating).map((below) => ({ price, mustBeBought: below >= highest }))
}

export function ratingOfKind(traits: Trait[], kind: Trait['kind']): number {
  return sumBy(traits, (trait) => (trait.kind === kind ? trait.rating : 0))
}

export function ratingOfItems(items: ItemFields[], kind: string): number {
  return sumBy(items, (item) => (item.kind === kind ? (item.rating ?? 0) : 0))
}

/** The free dots cover the dearest that they may, and the rest are bought. `unit` is "dot", or none for whole things. */
export function allot(label: string, free: number, dots: Dot[], unit?: string): Allowance {
  const coverable = dots.filter(({ mustBeBought }) => !mustBeBought)
  const covered = new Set(sortBy(coverable, [({ price }) => -price]).slice(0, free))
  const bought = dots.filter((dot) => !covered.has(dot))
  const cost = [...Map.groupBy(bought, ({ price }) => price)].map(([price, { length }]) =>
    term(`${label}, ${unit ? counted(length, unit) : length} at ${price}`, 0 - length * price),
  )
  return { label, free, placed: covered.size, bought: bought.length, cost }
}

/**
 * Ranks the groups of Attributes in whichever order costs the fewest points. The one with the most dots comes first,
 * but where the last rank is cheaper it can pay to give that to a larger group.
 */
export function allotAttributes(traits: Trait[], ranks: { free: number; price: number }[]): Allowance[] {
  const attributes = traits.filter(({ kind, group }) => kind === 'attribute' && group)
  const groups = [...Map.groupBy(attributes, ({ group = '' }) => group)].map(([title, some]) => ({
    title,
    dots: sumBy(some, ({ rating }) => Math.max(0, rating - 1)),
  }))
  const largestFirst = sortBy(groups, [({ dots }) => -dots])
  const orders = largestFirst.toReversed().map((last) =>
    [...largestFirst.filter((group) => group !== last), last].map(({ title, dots }, rank) => {
      const { free = 0, price = 0 } = ranks[rank] ?? {}
      return allot(title, free, dotsAt(dots, price), 'dot')
    }),
  )
  return minBy(orders, (order) => -sumBy(order, ({ cost }) => total(cost))) ?? []
}

/** `opening` is the points that she has before the allowances' costs come off. */
export function tallyOf(
  opening: Sum,
  sections: Record<string, Allowance[]>,
  cautions: string[] = [],
): CreationTally {
  const allowances = Object.values(sections).flat()
  const points = sum(...opening, ...allowances.flatMap(({ cost }) => cost))
  return {
    points,
    left: total(points),
    sections: Object.entries(sections).map(([title, allowances]) => ({ title, allowances })),
    cautions,
  }
}
