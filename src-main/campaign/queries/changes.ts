import { isEqual } from 'es-toolkit'
import type { Audience } from '@shared/ledger/input/fields'
import { justAfter, ownPlace, type Place } from '@shared/ledger/model/places'
import type { Changes, ChangesPaging } from '@shared/table/base/declaring/reader'
import type { Connection } from '@main/store/file/connection'
import type { Recent } from '@main/store/projections/recent'
import type { StoredTimeline } from '@main/store/projections/timeline'
import { wordSlots } from './wording'

export interface Present {
  connection: Connection
  timeline: StoredTimeline
  until: Place
  audience: Audience
  recent?: Recent
}

/** The first place that reads otherwise than it did at a head: the next entry's, or the earliest that was corrected. */
function firstAltered({ connection, timeline }: Present, since: number): Place {
  const source = `
    SELECT aim FROM corrections WHERE entry > @since AND entry <= @head
    UNION SELECT entry FROM insertions WHERE entry > @since AND entry <= @head
    UNION SELECT entry FROM veils CROSS JOIN claims ON kind = 'id' AND name = character
    WHERE since BETWEEN @since + 1 AND @head OR until BETWEEN @since + 1 AND @head`
  const aims = connection.sql<number>(source).pluck().all({ since, head: timeline.head })
  return aims
    .map((aim) => timeline.placeOf(timeline.aimOf(aim) ?? aim))
    .reduce((first, place) => (place < first ? place : first), justAfter(ownPlace(since)))
}

/** Words the altered part of the timeline as it was and as it is, and keeps what differs. */
export function changesSince(present: Present, since: number, { after, limit }: ChangesPaging): Changes {
  const { timeline, until, audience, recent } = present
  const start = after ? justAfter(timeline.placeOf(after)) : firstAltered(present, since)
  const slots = []
  let next: number | undefined
  for (const slot of timeline.slots(start, until)) {
    if (slots.length === limit) next = slots.at(-1)?.entry
    if (next) break
    slots.push(slot)
  }
  const earlier = timeline.asOf(since)
  const earlierSlots = slots.flatMap(({ entry }) => (entry <= since ? (earlier.slot(entry) ?? []) : []))
  const was = Map.groupBy(wordSlots(earlier, earlierSlots, audience), (line) => line.entry)
  const now = Map.groupBy(wordSlots(timeline, slots, audience, recent), (line) => line.entry)
  const entries = slots.flatMap(({ entry }): Changes['entries'] =>
    isEqual(was.get(entry), now.get(entry)) ? [] : (now.get(entry) ?? [{ entry, gone: true }]),
  )
  return { head: next ? since : timeline.head, entries, next }
}
