import { differenceBy, takeRightWhile } from 'es-toolkit'
import { isUndone } from '@shared/ledger/corrections/corrections'
import type { Audience } from '@shared/ledger/input/fields'
import { ownPlace, type Place } from '@shared/ledger/model/places'
import type { Step } from '@shared/ledger/model/state'
import { needSlot, Replay, type Slot } from '@shared/ledger/model/timeline'
import type { World } from '@shared/ledger/model/world'
import { forPlayers } from '@shared/ledger/secrecy/faults'
import type { Registry } from '@shared/table/base/assembly'
import { nameKey } from '@shared/table/base/links'
import type { StoredTimeline } from '../timeline'
import { listersOf, type ListingRow } from './listing-rows'

interface GivenName {
  name: string
  field: 'title' | 'aliases'
}

/** A name that an entry gave until it was amended. */
export interface FormerName extends GivenName {
  until: Place
}

export type StoredListing = ListingRow & { former: string }

/** An entry's fold as it stood just before the correction at `until`. */
interface Earlier {
  step: Step
  until: Place
}

const keyOf = ({ name }: GivenName): string => nameKey(name)

/** The names by which a link can call a subject after an entry, and could not before it. */
function namesGiven(registry: Registry, step: Step, audience: Audience, id: string): GivenName[] {
  const namesIn = (world: World): GivenName[] => {
    const subject = world.any(id)
    const lister = subject && listersOf(registry).get(subject.kind)
    const listing = subject && lister?.isLinkable ? lister.of(subject) : undefined
    if (!listing) return []
    const aliases = (listing.aliases ?? []).map((name): GivenName => ({ name, field: 'aliases' }))
    return [{ name: listing.title, field: 'title' }, ...aliases]
  }
  const { after } = step[audience]
  return differenceBy(namesIn(after), namesIn(after.base), keyOf)
}

/** Oldest first. It leaves out any version that owed something to a correction which has since been undone. */
function earlierVersions(registry: Registry, timeline: StoredTimeline, { entry, place }: Slot): Earlier[] {
  const marks = timeline.marksOn(entry)
  return marks.flatMap(({ mark }, index) => {
    const then = timeline.asOf(mark.number - 1)
    if (marks.slice(0, index).some((one) => one.isUndone && !isUndone(then, one.mark.number))) return []
    const step = new Replay(registry.rulebook, then, place).step(needSlot(then, entry))
    return { step, until: ownPlace(mark.number) }
  })
}

/**
 * Adds to an entry's rows the names that it gave before it was amended, so that links to those still work. The players
 * keep only a name that they had, and none from before a time when the entry was kept from them.
 */
export function withFormerNames(
  registry: Registry,
  timeline: StoredTimeline,
  slot: Slot,
  step: Step,
  rows: readonly ListingRow[],
): StoredListing[] {
  let earlier: Earlier[] | undefined

  function formerNamesOf({ audience, subject }: ListingRow): FormerName[] {
    const now = namesGiven(registry, step, audience, subject)
    if (now.length === 0) return []
    earlier ??= earlierVersions(registry, timeline, slot)
    const given = earlier.map(({ step, until }) => ({
      until,
      names: namesGiven(registry, step, audience, subject),
    }))
    const kept = audience === 'players' ? takeRightWhile(given, ({ names }) => names.length > 0) : given
    const all = kept.flatMap(({ names, until }) =>
      differenceBy(names, now, keyOf).map((name) => ({ ...name, until })),
    )
    return [...new Map(all.map((former) => [keyOf(former), former])).values()]
  }

  return rows.map((row) => {
    if (!slot.amended) return { ...row, former: '[]' }
    const former =
      row.audience === 'players'
        ? forPlayers(registry.rulebook, () => formerNamesOf(row))
        : formerNamesOf(row)
    return { ...row, former: JSON.stringify(former ?? []) }
  })
}
