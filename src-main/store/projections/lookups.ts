import { isCorrection } from '@shared/ledger/corrections/corrections'
import type { Entry } from '@shared/ledger/model/entries'
import { anchorOf, justAfter, ownPlace, type Place } from '@shared/ledger/model/places'
import { idsChangedBy, type State, type Step } from '@shared/ledger/model/state'
import { needSlot, Replay, type Slot, type Timeline } from '@shared/ledger/model/timeline'
import { isSingleton } from '@shared/ledger/model/world'
import type { Registry } from '@shared/table/base/assembly'
import type { FoldedEntry } from '@shared/table/readers/lines/lines'
import type { Connection } from '../file/connection'
import {
  addLines,
  readsOfLine,
  redateLine,
  replaceLines,
  showInTail,
  type StoredLine,
} from './lines/line-index'
import { dateIn, lineRowsOf, type LineRow } from './lines/line-rows'
import { withFormerNames, type StoredListing } from './listings/former-names'
import { addListings, replaceListings } from './listings/listing-index'
import { listingRowsOf } from './listings/listing-rows'
import { lookupsStartAfter } from './lookup-tables'
import type { Recent } from './recent'
import { SubjectRows } from './subject-rows'
import type { StoredTimeline } from './timeline'

/** Lines go into the file at every so many entries, so that the other entries' commits stay small. */
export const linesInBatch = 20

const after = (anchor: number): Place => justAfter(ownPlace(anchor))

function foldedAt(timeline: Timeline, slot: Slot, step: Step): FoldedEntry {
  return { timeline, entry: timeline.entry(slot.entry) as Entry, slot, step }
}

/** Thrown at a read that needs lookup rows which are not there yet. `Store.read` fills more in, and tries it again. */
export class NotIndexed extends Error {
  /** Marks it as a matter of the file, which no fallback for the players may pass over. */
  readonly code = 'NOT_INDEXED'
}

/**
 * Keeps the lookup tables, by which entries are searched and filtered. The timeline has three stretches: the oldest has
 * no rows yet, the next has them in the file, and the lines of the tail, which is all since the last batch, are in memory.
 * Any row can be worded again from the timeline, so a kill loses nothing.
 */
export class Lookups {
  /** The anchor up to which entries have no rows yet. */
  startsAfter: number
  /** The anchor at which the last batch ended. */
  private batchedUpTo: number
  /** By entry. */
  private readonly tail = new Map<number, StoredLine[]>()
  private isTailWhole = false

  constructor(
    private readonly registry: Registry,
    private readonly connection: Connection,
    private readonly recent: Recent,
    head: number,
  ) {
    this.startsAfter = lookupsStartAfter(connection)
    this.batchedUpTo = head - (head % linesInBatch)
  }

  /** Whether every entry from a place on has its rows. */
  isWholeFrom(place: Place): boolean {
    return this.startsAfter === 0 || place >= after(this.startsAfter)
  }

  needWholeFrom(place: Place): void {
    if (!this.isWholeFrom(place)) throw new NotIndexed()
  }

  /** Words an entry that has no rows. `state` is the table that the entry found. */
  add(timeline: StoredTimeline, slot: Slot, step: Step, state: State): void {
    if (!this.isWholeFrom(slot.place)) return
    const { lines, listings } = this.word(timeline, slot, step, state)
    if (this.isInTail(slot.place)) this.tail.set(slot.entry, lines)
    else addLines(this.connection, lines)
    addListings(this.connection, listings)
  }

  /** Words an entry in place of whatever rows it has. */
  replace(timeline: StoredTimeline, slot: Slot, step: Step, state: State): void {
    if (!this.isWholeFrom(slot.place)) return
    const { lines, listings } = this.word(timeline, slot, step, state)
    if (this.isInTail(slot.place)) this.tail.set(slot.entry, lines)
    else replaceLines(this.connection, slot.entry, lines)
    replaceListings(this.connection, slot.entry, listings)
  }

  /** Whether a correction may have changed the rows of an entry whose own fold it has not changed. */
  mayBeStale({ entry, place }: Slot, differsIn: (reads: string[]) => boolean): boolean {
    if (!this.isWholeFrom(place)) return false
    return this.isInTail(place) || differsIn(JSON.parse(readsOfLine(this.connection, entry) ?? '[]'))
  }

  /** An earlier correction's own line keeps its words, so that a search still finds it. Only its date can move. */
  redate({ entry, place }: Slot, state: State): void {
    if (!this.isWholeFrom(place)) return
    const date = dateIn(state.storyteller)
    if (this.isInTail(place)) this.tail.get(entry)?.forEach((row) => Object.assign(row, date))
    else redateLine(this.connection, entry, date)
  }

  /** Call it after each entry. If that one ends a batch, the tail goes into the file. */
  endEntry(timeline: StoredTimeline): void {
    if (timeline.head % linesInBatch !== 0) return
    addLines(this.connection, this.tailRows(timeline))
    this.tail.clear()
    this.batchedUpTo = timeline.head
  }

  /** Lets queries find the tail, until the end of the read. */
  showTail(timeline: StoredTimeline): void {
    showInTail(this.connection, this.tailRows(timeline))
  }

  /** Words the newest of the entries that have no rows, back to the one after an anchor. */
  fillBackTo(timeline: StoredTimeline, anchor: number): void {
    const { registry, connection, startsAfter: last } = this
    if (last <= anchor) return
    this.startsAfter = anchor
    const subjects = new SubjectRows(registry.rulebook, connection, timeline)
    for (const [slot, step, state] of this.replay(timeline, after(this.startsAfter), after(last))) {
      this.add(timeline, slot, step, state)
      subjects.noteRecalls(slot, state)
    }
    connection.run('UPDATE lookups SET starts_after = ?', this.startsAfter)
  }

  /** Words every entry from a place on again, and yields each place. */
  *rewordFrom(timeline: StoredTimeline, place: Place): Generator<Place> {
    const start = this.isWholeFrom(place) ? place : after(this.startsAfter)
    const subjects = new SubjectRows(this.registry.rulebook, this.connection, timeline)
    for (const [slot, step, state] of this.replay(timeline, start, after(timeline.head))) {
      if (!isCorrection(slot.command)) this.replace(timeline, slot, step, state)
      subjects.noteRecalls(slot, state)
      yield slot.place
    }
  }

  private isInTail(place: Place): boolean {
    return anchorOf(place) > this.batchedUpTo
  }

  /** The lines from before the file was opened are worded when they are first wanted. */
  private tailRows(timeline: StoredTimeline): StoredLine[] {
    if (!this.isTailWhole) {
      const start = after(Math.max(this.batchedUpTo, this.startsAfter))
      for (const [slot, step, state] of this.replay(timeline, start, after(timeline.head)))
        if (!this.tail.has(slot.entry))
          this.tail.set(slot.entry, this.word(timeline, slot, step, state).lines)
      this.isTailWhole = true
    }
    return [...this.tail.values()].flat()
  }

  /** Each entry between two places, folded and not yet committed. */
  private *replay(timeline: Timeline, from: Place, until: Place): Generator<[Slot, Step, State]> {
    let replay: Replay | undefined
    for (const slot of timeline.slots(from, until)) {
      replay ??= new Replay(this.registry.rulebook, timeline, slot.place, this.recent.before(slot.place))
      const step = replay.step(slot)
      yield [slot, step, replay.state]
      replay.commit(slot, step)
    }
  }

  private word(
    timeline: StoredTimeline,
    slot: Slot,
    step: Step,
    state: State,
  ): { lines: StoredLine[]; listings: StoredListing[] } {
    const folded = foldedAt(timeline, slot, step)
    const read = new Set<string>()
    const lines = state.noting(read, () => this.linesOf(timeline, folded))
    const listings = state.noting(read, () =>
      withFormerNames(this.registry, timeline, slot, step, listingRowsOf(this.registry, folded)),
    )
    const others = [...read.difference(idsChangedBy(step))].filter((name) => !isSingleton(name))
    const reads = others.length > 0 && !isCorrection(slot.command) ? JSON.stringify(others.sort()) : null
    return { lines: lines.map((line, index) => ({ ...line, reads: index === 0 ? reads : null })), listings }
  }

  /** A correction has the words that it had when it was written, or when it was last undone or redone. */
  private linesOf(timeline: StoredTimeline, folded: FoldedEntry): LineRow[] {
    const { registry } = this
    const { entry, place, command } = folded.slot
    const head = isCorrection(command) ? (timeline.versionsOf(entry).at(-1) as number) : timeline.head
    if (head === timeline.head) return lineRowsOf(registry, folded)
    const then = timeline.asOf(head)
    const slot = needSlot(then, entry)
    const step = new Replay(registry.rulebook, then, place).step(slot)
    const date = dateIn(folded.step.storyteller.after)
    return lineRowsOf(registry, foldedAt(then, slot, step)).map((row) => ({ ...row, ...date }))
  }
}
