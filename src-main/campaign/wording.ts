import { books } from '@shared/contract'
import type { Entry } from '@shared/ledger/entries'
import type { Audience } from '@shared/ledger/fields'
import { anchorOf } from '@shared/ledger/places'
import { Replay, type Slot, type Timeline } from '@shared/ledger/timeline'
import { isShownToPlayers, lineOf, type Line } from '@shared/table/lines'
import { defaultCheckpointInterval } from '../store/projections'

/** Words entries, given in timeline order, each in the world as it stood around it. Those that the audience may not see are left out. */
export function wordSlots(timeline: Timeline, slots: readonly Slot[], audience: Audience): Line[] {
  let replay: Replay | undefined
  return slots.flatMap((slot) => {
    if (replay && anchorOf(slot.place) - anchorOf(replay.reached) <= defaultCheckpointInterval)
      replay.foldUntil(slot.place)
    else replay = new Replay(books.rulebook, timeline, slot.place)
    const step = replay.step(slot)
    const shown = audience === 'storyteller' || isShownToPlayers(slot, step)
    const lines = shown
      ? [lineOf(books, { timeline, entry: timeline.entry(slot.entry) as Entry, slot, step }, audience)]
      : []
    replay.commit(slot, step)
    return lines
  })
}

export function wordEntries(timeline: Timeline, entries: readonly number[], audience: Audience): Line[] {
  return wordSlots(
    timeline,
    entries.flatMap((entry) => timeline.slot(entry) ?? []),
    audience,
  )
}
