import { isEqual } from 'es-toolkit'
import type { Command, Playable } from './commands'
import type { Event } from './events'
import type { Rulebook } from '../deciding/rulebook'
import { lostIds } from '../secrecy/concern'
import { sightOf, type Fold, type Sighting } from '../secrecy/sight'
import type { Place } from './places'
import { WritableWorld, isSingleton, SettledWorld, type Subject } from './world'

/** A subject, and what the players see of it where that differs: another version, or null for nothing at all. */
export interface Cell {
  subject: Subject
  seen?: Subject | null
  /** For a kind that can rest: sorts its subjects in the order that they were made. */
  rank?: string
}

/** What a checkpoint holds. `hasSecrets` turns true at the first secret, and until then the players' fold is skipped. */
export interface Snapshot {
  cells: Cell[]
  hasSecrets: boolean
}

/** Finds a finished subject as it stood at this state's place in the timeline. */
export type Archive = (id: string) => Cell | undefined

/** One entry folded for both audiences, not yet committed. Each world's `base` is the world before it. */
export interface Step extends Sighting {
  storyteller: Required<Fold>
}

class AudienceWorld extends SettledWorld {
  constructor(
    private readonly cells: Map<string, Cell>,
    private readonly cell: Archive,
    private readonly see: (cell: Cell) => Subject | undefined,
  ) {
    super()
  }

  any(id: string): Subject | undefined {
    const cell = this.cell(id)
    return cell && this.see(cell)
  }

  isSecret(id: string): boolean {
    const cell = this.cell(id)
    // The players have every singleton, as it began, even while only secret entries have changed it.
    return !isSingleton(id) && cell?.seen === null && this.see(cell) !== undefined
  }

  current(): Subject[] {
    return [...this.cells.values()].map(this.see).filter((subject) => subject !== undefined)
  }
}

/** The fold of a timeline's events. It holds only subjects that are in play, so it does not grow with history. */
export class State {
  readonly storyteller: SettledWorld
  readonly players: SettledWorld
  hasSecrets: boolean
  /** What the archive has answered since the last commit. */
  readonly lookedUp = new Map<string, Cell | undefined>()
  private readonly cells: Map<string, Cell>

  constructor(
    private readonly rulebook: Rulebook,
    private readonly archive: Archive,
    snapshot: Snapshot = { cells: [], hasSecrets: false },
  ) {
    this.cells = new Map(snapshot.cells.map((cell) => [cell.subject.id, cell]))
    this.hasSecrets = snapshot.hasSecrets
    this.storyteller = new AudienceWorld(this.cells, this.cell, (cell) => cell.subject)
    this.players = new AudienceWorld(this.cells, this.cell, (cell) =>
      cell.seen === undefined ? cell.subject : (cell.seen ?? undefined),
    )
  }

  /** A subject's cell, if it is in memory. */
  held(id: string): Cell | undefined {
    return this.cells.get(id)
  }

  readonly cell = (id: string): Cell | undefined => {
    const held = this.cells.get(id)
    if (held || isSingleton(id)) return held
    if (!this.lookedUp.has(id)) this.lookedUp.set(id, this.archive(id))
    return this.lookedUp.get(id)
  }

  snapshot(): Snapshot {
    return { cells: [...this.cells.values()], hasSecrets: this.hasSecrets }
  }

  /** `decided` spares folding the events again where a decision has just done so. */
  step(
    entry: { command: Command; revision: number; revealed?: boolean; amended?: boolean; seat?: string },
    events: readonly Event[],
    decided?: WritableWorld,
  ): Step {
    const open = this.stepAsIfOpen(entry, events, decided)
    const isMarked = entry.command.secret === true && !entry.revealed
    const { storyteller } = open
    const lost = events.length > 0 ? lostIds(this.rulebook, storyteller.after, entry.command) : []
    if (!isMarked && !this.hasSecrets && lost.length === 0 && !events.some(this.isPrivate)) return open
    const byPlayer = entry.seat !== undefined && !entry.amended
    return { storyteller, ...sightOf(this.rulebook, storyteller, this.players, { isMarked, byPlayer, lost }) }
  }

  /** Folds for the Storyteller alone. Committing it spoils the players' table, so it is only for deciding. */
  stepAsIfOpen(
    { command, revision }: Pick<Playable, 'command' | 'revision'>,
    events: readonly Event[],
    decided?: WritableWorld,
  ): Step {
    const after = decided ?? new WritableWorld(this.storyteller, revision)
    if (!decided) for (const event of events) this.rulebook.evolve(after, event)
    const storyteller = { after, events, command }
    return { storyteller, players: storyteller, secret: false, sight: 'all' }
  }

  private readonly isPrivate = ({ type, data }: Event): boolean =>
    this.rulebook.events.get(type)?.isPrivate?.(data) ?? false

  /** Makes the step at a place the present, and returns the cells that leave memory. They are the archive's to keep. */
  commit({ storyteller, players }: Step, place: Place): Cell[] {
    this.hasSecrets ||= players !== storyteller
    const ids = new Set([...storyteller.after.changes.keys(), ...players.after.changes.keys()])
    const changed = [...ids].map((id, index): Cell => {
      const subject = storyteller.after.any(id) as Subject
      const seen = players === storyteller ? subject : (players.after.any(id) ?? null)
      const cell: Cell = seen === subject || isEqual(seen, subject) ? { subject } : { subject, seen }
      if (this.rulebook.kindOf(subject).atRest)
        cell.rank = this.cell(id)?.rank ?? place + String(index).padStart(4, '0')
      return cell
    })
    const leaving = changed.filter(
      ({ subject, seen }) => this.leaves(subject) && (!seen || this.leaves(seen)),
    )
    for (const cell of changed) {
      if (leaving.includes(cell)) this.cells.delete(cell.subject.id)
      else this.hold(cell)
    }
    this.lookedUp.clear()
    this.storyteller.noteChange()
    this.players.noteChange()
    return leaving
  }

  /** One that comes back from rest goes ahead of those that were made after it. */
  private hold(cell: Cell): void {
    const { cells } = this
    const { subject, rank } = cell
    const younger =
      rank === undefined || cells.has(subject.id)
        ? []
        : [...cells.values()].filter((other) => (other.rank ?? '') > rank)
    cells.set(subject.id, cell)
    for (const other of younger) {
      cells.delete(other.subject.id)
      cells.set(other.subject.id, other)
    }
  }

  private leaves(subject: Subject): boolean {
    const { finished, atRest } = this.rulebook.kindOf(subject)
    return Boolean(finished?.(subject) || atRest?.(subject))
  }
}
