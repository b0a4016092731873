import { term, sum, type Sum } from '@shared/ledger/model/sum'

/** Something that XP can buy. */
export interface Offer {
  /** Tells it from the character's other offers. */
  key: string
  group: string
  label: string
  /** Empty where the table of prices has no line for it. */
  price: Sum
  /** What the entry says that the XP went on. */
  on: string
  /** The merge patch that puts it on the sheet. */
  sheet: Record<string, unknown>
  /** What to ask for, where it has a name to be typed. */
  asks?: string
}

/** The price of the next dot: `each` for every dot that the trait has, or `first` where it has none. */
export function nextDot(
  { name, rating }: { name: string; rating: number },
  each: number,
  first?: number,
): Sum {
  if (rating > 0) return sum(term(`${name} ${rating} × ${each}`, rating * each))
  return first === undefined ? [] : sum(term(`The first dot of ${name}`, first))
}
