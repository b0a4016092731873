import type { Breach } from '@shared/ledger/model/refusal'
import type { World } from '@shared/ledger/model/world'
import { heroes, named, type HeroSheet, type Item } from '../sheet'
import type { Side } from '../contests/side'

/** What to call a side that is no character. */
export function standIn(side: Pick<Side, 'name'>, index: number): string {
  return side.name ?? (index === 0 ? 'The challenger' : 'The resistance')
}

/**
 * One side being read off its sheet, and what that turns up besides numbers. Whatever is no longer on the sheet is
 * a breach and counts for nothing, so that a correction flags the contest rather than orphaning its dice.
 */
export class Gathering {
  readonly sheet?: HeroSheet
  readonly who: string
  readonly breaches: Breach[] = []
  readonly reminders: string[] = []
  readonly usedUp = new Set<string>()
  bought?: { trait: string; ability: string }
  played?: string

  constructor(
    readonly world: World,
    readonly side: Side,
    private readonly index: number,
  ) {
    const hero = side.character === undefined ? undefined : heroes.need(world, side.character)
    this.sheet = hero?.sheet
    this.who = hero?.name ?? standIn(side, index)
  }

  breach(rule: string, message: string, field: string): void {
    this.breaches.push({ rule: `${rule}:${this.index}`, message, field: `sides.${this.index}.${field}` })
  }

  lacks(what: string, field: string, who = this.who): void {
    this.breach(`lacks:${what}`, `${who} has no “${what}”.`, field)
  }

  useItem(what: string, use: 'active' | 'passive'): Item | undefined {
    const item = named(this.sheet?.items, what)
    if (!item) this.lacks(what, 'items')
    if (item?.conditions) this.reminders.push(`${what}: ${item.conditions}`)
    if (item?.usedUp === 'always' || item?.usedUp === use) this.usedUp.add(what)
    return item
  }
}
