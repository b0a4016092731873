import { isEqual } from 'es-toolkit'
import type { Command } from './commands'
import type { Event } from './events'
import type { Rulebook } from '../deciding/rulebook'
import { sightOf, type Fold, type Sighting } from '../secrecy/sight'
import { WritableWorld, isSingleton, World, type Subject } from './world'

/** A subject, and what the players see of it where that differs: another version, or null for nothing at all. */
export interface Cell {
  subject: Subject
  seen?: Subject | null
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

class AudienceWorld extends World {
  constructor(
    private readonly cells: Map<string, Cell>,
    private readonly archive: Archive,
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

  private cell(id: string): Cell | undefined {
    return this.cells.get(id) ?? (isSingleton(id) ? undefined : this.archive(id))
  }

  current(): Subject[] {
    return [...this.cells.values()].map(this.see).filter((subject) => subject !== undefined)
  }
}

/** The fold of a timeline's events. It holds unfinished subjects only, so it does not grow with history. */
export class State {
  readonly storyteller: World
  readonly players: World
  private readonly cells: Map<string, Cell>
  private hasSecrets: boolean

  constructor(
    private readonly rulebook: Rulebook,
    archive: Archive,
    snapshot: Snapshot = { cells: [], hasSecrets: false },
  ) {
    this.cells = new Map(snapshot.cells.map((cell) => [cell.subject.id, cell]))
    this.hasSecrets = snapshot.hasSecrets
    this.storyteller = new AudienceWorld(this.cells, archive, (cell) => cell.subject)
    this.players = new AudienceWorld(this.cells, archive, (cell) =>
      cell.seen === undefined ? cell.subject : (cell.seen ?? undefined),
    )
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
    const after = decided ?? new WritableWorld(this.storyteller, entry.revision)
    if (!decided) for (const event of events) this.rulebook.evolve(after, event)
    const storyteller = { after, events, command: entry.command }
    const isMarked = entry.command.secret === true && !entry.revealed
    if (!isMarked && !this.hasSecrets && !events.some(this.isPrivate))
      return { storyteller, players: storyteller, secret: false, sight: 'all' }
    const byPlayer = entry.seat !== undefined && !entry.amended
    return { storyteller, ...sightOf(this.rulebook, storyteller, this.players, { isMarked, byPlayer }) }
  }

  private readonly isPrivate = ({ type, data }: Event): boolean =>
    this.rulebook.events.get(type)?.isPrivate?.(data) ?? false

  /** Makes a step the present, and returns the cells that it finished. They are the archive's to keep. */
  commit({ storyteller, players }: Step): Cell[] {
    this.hasSecrets ||= players !== storyteller
    const changed: Cell[] = []
    for (const id of new Set([...storyteller.after.changes.keys(), ...players.after.changes.keys()])) {
      const subject = storyteller.after.any(id) as Subject
      const seen = players === storyteller ? subject : (players.after.any(id) ?? null)
      changed.push(seen === subject || isEqual(seen, subject) ? { subject } : { subject, seen })
    }
    for (const cell of changed) this.cells.set(cell.subject.id, cell)
    const finished = changed.filter(
      (cell) => this.isFinished(cell.subject) && (!cell.seen || this.isFinished(cell.seen)),
    )
    for (const cell of finished) this.cells.delete(cell.subject.id)
    return finished
  }

  private isFinished(subject: Subject): boolean {
    return this.rulebook.kindOf(subject).finished?.(subject) ?? false
  }
}
