import { omit } from 'es-toolkit'
import { aimFor, firstSlot, isCorrection } from '@shared/ledger/corrections/corrections'
import { keyClaim, sameJson, type Entry, type EventRow } from '@shared/ledger/model/entries'
import { anchorOf, ownPlace, timelineEnd, type Place } from '@shared/ledger/model/places'
import { slotsAfter } from '@shared/ledger/corrections/altered-slots'
import { State, type Cell, type Snapshot, type Step } from '@shared/ledger/model/state'
import { flagsOf, Replay, type Slot } from '@shared/ledger/model/timeline'
import type { Subject } from '@shared/ledger/model/world'
import { asPlayersRead, summaryOf } from '@shared/table/history/lines'
import { hidesNumbers } from '@shared/table/secrecy/veiled-world'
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
    this.timeline = new StoredTimeline(this.connection, number, this.timeline.veiled())

    if (corrects) {
      this.refoldFrom(slots.map((slot) => slot.place).sort()[0] as Place)
      this.rewordFor(this.noteVeils(this.state.storyteller.current()))
    } else {
      const step = this.state.step(own, rows.map(this.registry.rulebook.readEvent))
      const toggled = this.noteVeils([...step.storyteller.after.changes.values()])
      const earlier = toggled.filter((id) => this.state.storyteller.any(id))
      this.writeLine(entry, own, step)
      this.archive(own, this.state.commit(step))
      this.pass(number, this.state)
      this.rewordFor(earlier)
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

  /** Records whose numbers these subjects newly hide or show, and returns their ids. */
  private noteVeils(subjects: readonly Subject[]): string[] {
    const { head } = this.timeline
    const was = this.timeline.veiled()
    const toggled = subjects
      .filter((subject) => hidesNumbers(subject) !== was.has(subject.id))
      .map(({ id }) => id)
    if (toggled.length === 0) return []
    for (const id of toggled) {
      if (was.has(id)) this.run('UPDATE veils SET until = ? WHERE character = ? AND until IS NULL', head, id)
      else this.run('INSERT INTO veils VALUES (?, ?, NULL)', id, head)
    }
    this.timeline = new StoredTimeline(this.connection, head)
    return toggled
  }

  /** Hiding a character's numbers hides those that she has had, so the lines are written again from her first. */
  private rewordFor(characters: readonly string[]): void {
    const { timeline } = this
    const [start] = characters.map((id) => timeline.placeOf(timeline.creatorOf(id)?.entry ?? 0)).sort()
    if (start === undefined) return
    this.recent.forgetLines()
    const replay = new Replay(this.registry.rulebook, timeline, start)
    for (const slot of timeline.slots(start, timelineEnd)) {
      const step = replay.step(slot)
      this.writeLine(timeline.entry(slot.entry) as Entry, slot, step, false)
      replay.commit(slot, step)
    }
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

  private writeLine(entry: Entry, slot: Slot, step: Step, isNew = slot.entry === this.timeline.head): void {
    const { registry, timeline } = this
    for (const created of isNew ? registry.rulebook.claimedBy(slot.command) : []) {
      const subject = step.storyteller.after.any(created)
      const label = subject ? registry.rulebook.kindOf(subject).label(subject) : ''
      this.run("INSERT INTO claims VALUES ('id', ?, ?, ?)", created, slot.entry, label)
    }
    const folded = { timeline, entry, slot, step }
    const whole = summaryOf(registry, folded, 'storyteller')
    const { inserted, override, flags } = whole.line
    const shown = asPlayersRead(registry, folded)
    const alike = shown?.step.players === step.storyteller && !inserted && !override && flags.length === 0
    const seen = shown && (alike ? whole : summaryOf(registry, shown, 'players'))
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
