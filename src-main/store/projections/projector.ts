import { omit } from 'es-toolkit'
import { aimFor, firstSlot, isCorrection } from '@shared/ledger/corrections/corrections'
import { keyClaim, sameJson, type Entry, type EventRow } from '@shared/ledger/model/entries'
import { anchorOf, ownPlace, timelineEnd, type Place } from '@shared/ledger/model/places'
import { slotsAfter } from '@shared/ledger/corrections/altered-slots'
import { State, type Cell, type Snapshot, type Step } from '@shared/ledger/model/state'
import { flagsOf, Replay, type Slot } from '@shared/ledger/model/timeline'
import { isShownToPlayers, summaryOf } from '@shared/table/history/lines'
import type { Registry } from '@shared/table/game'
import type { Connection } from '../file/connection'
import { LineIndex } from './line-index'
import { Recent } from './recent'
import { StoredTimeline } from './timeline'

const slotColumns = ['entry', 'place', 'standing', 'setBy', 'revision'] as const

/** Keeps the projections and the present state in step with the log. Live writes and rebuilds both go through `project`. */
export class Projector {
  timeline: StoredTimeline
  state: State
  readonly recent: Recent
  private readonly index: LineIndex

  /** Loads the newest checkpoint and folds the tail. */
  constructor(
    private readonly registry: Registry,
    private readonly connection: Connection,
    private readonly checkpointInterval: number,
    head: number,
  ) {
    this.recent = new Recent(head)
    this.index = new LineIndex(connection, head - (head % checkpointInterval))
    this.timeline = new StoredTimeline(connection, head)
    this.state = this.present(new Replay(registry.rulebook, this.timeline).state.snapshot())
  }

  /** Folds in the entry that follows the head. Its rows must be in the log already. */
  project(entry: Entry, rows: readonly EventRow[]): void {
    const { number, command } = entry
    const corrects = isCorrection(command)
    const slots = corrects
      ? slotsAfter(this.registry.rulebook, this.timeline, entry, rows)
      : [firstSlot(this.registry.rulebook, this.timeline, entry)]
    const [own] = slots as [Slot]
    if (command.type === 'entry.insert') this.run('INSERT INTO insertions VALUES (?, ?)', number, own.place)
    else if (corrects)
      this.run('INSERT INTO corrections VALUES (?, ?)', number, aimFor(this.timeline, command))
    if (command.key)
      this.run("INSERT INTO claims VALUES ('key', ?, ?, '')", keyClaim(command.key, entry.facts.seat), number)
    for (const slot of slots) this.writeSlot(slot, number)
    this.timeline = new StoredTimeline(this.connection, number)

    if (corrects) {
      this.refoldFrom(slots.map((slot) => slot.place).sort()[0] as Place)
    } else {
      const step = this.state.step(own, rows.map(this.registry.rulebook.readEvent))
      this.writeLine(entry, own, step)
      this.archive(own, this.state.commit(step))
      this.pass(number, this.state)
    }
    if (number % this.checkpointInterval === 0) this.index.indexUpTo(number)
  }

  private present(snapshot: Snapshot): State {
    return new State(this.registry.rulebook, (id) => this.timeline.archived(id, timelineEnd), snapshot)
  }

  private refoldFrom(start: Place): void {
    const { timeline } = this
    let due = anchorOf(start)
    const replay = new Replay(this.registry.rulebook, timeline, start, this.recent.before(start))
    const passUpTo = (anchor: number): void => {
      for (; due <= anchor; due++) this.pass(due, replay.state)
    }
    for (const slot of timeline.slots(start, timelineEnd)) {
      passUpTo(anchorOf(slot.place) - 1)
      const step = replay.step(slot)
      this.writeLine(timeline.entry(slot.entry) as Entry, slot, step)
      this.archive(slot, replay.commit(slot, step))
    }
    passUpTo(timeline.head)
    this.state = this.present(replay.state.snapshot())
  }

  /** Notes the state once all that is anchored at an entry has been folded. */
  private pass(anchor: number, state: State): void {
    const checkpoint = { anchor, snapshot: state.snapshot() }
    this.recent.note(checkpoint)
    if (anchor % this.checkpointInterval === 0)
      this.writeCheckpoint(anchor, JSON.stringify(checkpoint.snapshot))
  }

  private writeSlot(slot: Slot, since: number): void {
    const { entry, place, standing, setBy } = slot
    const untouched =
      !slot.amended && !slot.revealed && !slot.reason && slot.breaches.length + slot.waived.length === 0
    const stored = untouched && place === ownPlace(entry) ? null : JSON.stringify(omit(slot, slotColumns))
    if (entry !== since)
      this.run('UPDATE slots SET until = ? WHERE place = ? AND until IS NULL', since, place)
    const flagged = Number(flagsOf(slot).length > 0)
    this.run(
      'INSERT INTO slots VALUES (?, ?, NULL, ?, ?, ?, ?, ?)',
      place,
      since,
      entry,
      standing,
      setBy,
      flagged,
      stored,
    )
  }

  private writeLine(entry: Entry, slot: Slot, step: Step): void {
    const { registry, timeline } = this
    const isNew = slot.entry === timeline.head
    for (const created of isNew ? registry.rulebook.claimedBy(slot.command) : []) {
      const subject = step.storyteller.after.any(created)
      const label = subject ? registry.rulebook.kindOf(subject).label(subject) : ''
      this.run("INSERT INTO claims VALUES ('id', ?, ?, ?)", created, slot.entry, label)
    }
    const folded = { timeline, entry, slot, step }
    const whole = summaryOf(registry, folded, 'storyteller')
    const { inserted, override, flags } = whole.line
    const alike = step.players === step.storyteller && !inserted && !override && flags.length === 0
    const seen = !isShownToPlayers(slot, step)
      ? undefined
      : alike
        ? whole
        : summaryOf(registry, folded, 'players')
    this.index.write(slot.place, whole, seen, isNew)
  }

  private archive({ place, entry }: Slot, finished: Cell[]): void {
    const { head } = this.timeline
    if (entry === head && finished.length === 0) return
    const fresh = new Map(finished.map((cell) => [cell.subject.id, JSON.stringify(cell)]))
    const source = 'SELECT id, cell FROM archive WHERE place = ? AND until IS NULL'
    for (const { id, cell } of entry === head
      ? []
      : this.connection.sql<{ id: string; cell: string }>(source).all(place)) {
      if (sameJson(cell, fresh.get(id) ?? '')) fresh.delete(id)
      else
        this.run('UPDATE archive SET until = ? WHERE place = ? AND id = ? AND until IS NULL', head, place, id)
    }
    for (const [id, cell] of fresh)
      this.run('INSERT INTO archive VALUES (?, ?, ?, NULL, ?)', place, id, head, cell)
  }

  private writeCheckpoint(anchor: number, snapshot: string): void {
    const stored = this.connection.value<string>(
      'SELECT snapshot FROM checkpoints WHERE anchor = ? AND until IS NULL',
      anchor,
    )
    if (stored !== undefined && sameJson(stored, snapshot)) return
    this.run(
      'UPDATE checkpoints SET until = ? WHERE anchor = ? AND until IS NULL',
      this.timeline.head,
      anchor,
    )
    this.run('INSERT INTO checkpoints VALUES (?, ?, NULL, ?)', anchor, this.timeline.head, snapshot)
  }

  private run(source: string, ...parameters: unknown[]): void {
    this.connection.sql(source).run(...parameters)
  }
}
