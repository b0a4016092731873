import { isEqual, memoize } from 'es-toolkit'
import type { Audience } from '@shared/ledger/input/fields'
import type { Place } from '@shared/ledger/model/places'
import type { Subject, World } from '@shared/ledger/model/world'
import { forPlayers } from '@shared/ledger/secrecy/faults'
import type { Registry } from '@shared/table/base/assembly'
import type { Lister, Listing } from '@shared/table/base/declaring/listings'
import { declared } from '@shared/table/base/feature'
import type { FoldedEntry } from '@shared/table/readers/lines/lines'
import { veil } from '@shared/table/readers/secrecy/veiled-world'

/** A row of `listings`, which `lookups.sql` describes. */
export interface ListingRow {
  id: number
  audience: Audience
  subject: string
  place: Place
  kind: string
  title: string | null
  aliases: string
  facts: string
  text: string
  private_text: string
}

/** A row's id is its entry's number times this, plus its position among that entry's rows. */
export const rowsInEntry = 2 ** 20

export const listersOf = memoize(
  (registry: Registry): ReadonlyMap<string, Lister> =>
    new Map(
      registry.features.flatMap(({ listings }) => declared(listings, registry)).map((one) => [one.kind, one]),
    ),
)

type Changed = Omit<ListingRow, 'id'>

function changedFor(
  audience: Audience,
  registry: Registry,
  { timeline, slot, step }: FoldedEntry,
): Changed[] {
  const { after } = step[audience]
  return [...after.changes.values()].flatMap(({ id, kind }: Subject): Changed[] => {
    const lister = listersOf(registry).get(kind)
    if (!lister) return []
    const isVeiled = audience === 'players' && !lister.isInOutline
    const listingIn = (world: World): Listing | undefined => {
      const subject = (isVeiled ? veil(world, registry.rulebook, timeline) : world).any(id)
      return subject && lister.of(subject)
    }
    const now = listingIn(after)
    if (isEqual(now, listingIn(after.base))) return []
    return [
      {
        audience,
        subject: id,
        place: slot.place,
        kind,
        title: now?.title ?? null,
        aliases: JSON.stringify(now?.aliases ?? []),
        facts: JSON.stringify(now?.facts ?? {}),
        text: now?.text ?? '',
        private_text: now?.privateText ?? '',
      },
    ]
  })
}

/** A row for each listing that an entry changes, for each audience. */
export function listingRowsOf(registry: Registry, folded: FoldedEntry): ListingRow[] {
  const theirs = forPlayers(registry.rulebook, () => changedFor('players', registry, folded)) ?? []
  return [...changedFor('storyteller', registry, folded), ...theirs].map((row, index) => ({
    id: folded.slot.entry * rowsInEntry + index,
    ...row,
  }))
}
