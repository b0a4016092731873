import type { Command, Playable } from './commands'
import { type Entry, type EventRow, type Respelling, type Standing } from './entries'
import { anchorOf, justAfter, ownPlace, timelineEnd, type Place } from './places'
import { Refusal, type Breach } from './refusal'
import type { Rulebook } from '../deciding/rulebook'
import type { Veils } from './world'
import { State, type Cell, type Snapshot, type Step } from './state'

/** An entry as the corrections leave it. Undos, amendments and rulings have a slot too, with no events. */
export interface Slot extends Playable {
  entry: number
  place: Place
  standing: Standing
  /** The entry that wrote its newest set of events. */
  setBy: number
  /** Why it is orphaned. */
  reason?: string
  breaches: Breach[]
  /** The names of the rules that it is allowed to break. */
  waived: string[]
  amended: boolean
  revealed: boolean
  /** Those that have changed its command, oldest first. */
  respellings?: Respelling[]
}

export function flagsOf(slot: Pick<Slot, 'breaches' | 'waived'>): Breach[] {
  return slot.breaches.filter((breach) => !slot.waived.includes(breach.rule))
}

/** The state once every entry anchored at or before `anchor` is folded. */
export interface Checkpoint {
  anchor: number
  snapshot: Snapshot
}

/** The timeline as it was recorded when `head` was the newest entry. */
export interface Timeline {
  head: number
  entry(number: number): Entry | undefined
  /** What a player notes to hold the log to, up to this entry. */
  seal(entry: number): string | undefined
  slot(entry: number): Slot | undefined
  /** In timeline order, from the first place up to but not including the second. */
  slots(from: Place, until: Place): Iterable<Slot>
  outcome(slot: Slot): EventRow[]
  /** The entries aimed at one entry, oldest first: its amendments, rulings and reveals, and its chain of undos. */
  correctionsOf(entry: number): Entry[]
  /** Of those, the amendments, rulings and reveals, each with whether it is undone. */
  marksOn(entry: number): { mark: Entry; isUndone: boolean }[]
  /** Of those, the numbers of the undos and redos. */
  undosOf(entry: number): number[]
  /** For an undo, the entry that its chain toggles; for an amendment, ruling or reveal, its target. */
  aimOf(correction: number): number | undefined
  /** The newest checkpoint that covers no anchor past `anchor`. */
  checkpoint(anchor: number): Checkpoint | undefined
  archived(id: string, until: Place): Cell | undefined
  /** The first place, from `from` on, whose entry depends on this subject while it is out of memory. */
  recallOf(id: string, from: Place): Place | undefined
  creatorOf(id: string): { entry: number; label: string } | undefined
  entryWithKey(key: string): Entry | undefined
  /** The characters whose numbers are hidden from the players, in every entry since they began. */
  veiled(): Veils
}

export function needSlot(timeline: Timeline, entry: number, field = 'entry'): Slot {
  const slot = timeline.slot(entry)
  if (!slot) throw new Refusal('state', `There is no entry ${entry}.`, field)
  return slot
}

/** The command that an entry plays at its place. */
export function playedBy(command: Command): Command {
  return command.type === 'entry.insert' ? (command.command as Command) : command
}

/** A fold in progress, from a checkpoint forwards. It keeps what it finishes, so it writes nothing. */
export class Replay {
  readonly state: State
  /** Everything before this place is folded. */
  reached: Place
  private readonly finished = new Map<string, Cell>()

  /** Folds everything that comes before `until`, from the newest checkpoint that does unless it is given another. */
  constructor(
    private readonly rulebook: Rulebook,
    private readonly timeline: Timeline,
    until: Place = timelineEnd,
    checkpoint = timeline.checkpoint(until === timelineEnd ? timeline.head : anchorOf(until) - 1),
  ) {
    const start = justAfter(ownPlace(checkpoint?.anchor ?? 0))
    this.reached = start
    this.state = new State(
      rulebook,
      (id) => this.finished.get(id) ?? timeline.archived(id, start),
      checkpoint?.snapshot,
    )
    this.foldUntil(until)
  }

  foldUntil(until: Place): void {
    for (const slot of this.timeline.slots(this.reached, until)) this.commit(slot, this.step(slot))
  }

  step(slot: Slot): Step {
    return this.state.step(slot, this.timeline.outcome(slot).map(this.rulebook.readEvent))
  }

  commit(slot: Slot, step: Step): Cell[] {
    const finished = this.state.commit(step, slot.place)
    for (const cell of finished) this.finished.set(cell.subject.id, cell)
    this.reached = justAfter(slot.place)
    return finished
  }
}
