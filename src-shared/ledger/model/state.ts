import { isEqual } from 'es-toolkit'
import type { Command } from './commands'
import { nobody, type Event } from './events'
import type { Audience } from '../input/fields'
import type { Rulebook } from '../deciding/rulebook'
import { WritableWorld, isSingleton, UnknownSubject, World, type Subject } from './world'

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

export interface Fold {
  after: WritableWorld
  events: readonly Event[]
}

/** One entry folded for both audiences, not yet committed. Each world's `base` is the world before it. */
export interface Step extends Record<Audience, Fold> {
  secret: boolean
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
    const cell = this.cells.get(id) ?? (isSingleton(id) ? undefined : this.archive(id))
    return cell && this.see(cell)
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
    entry: { command: Command; revision: number; revealed?: boolean },
    events: readonly Event[],
    decided?: WritableWorld,
  ): Step {
    const after = decided ?? new WritableWorld(this.storyteller, entry.revision)
    if (!decided) for (const event of events) this.rulebook.evolve(after, event)
    const storyteller = { after, events }
    const marked = entry.command.secret === true && !entry.revealed
    if (!marked && !this.hasSecrets) return { storyteller, players: storyteller, secret: false }

    const secret = marked || this.concernsUnseen(entry.command)
    const seen = new WritableWorld(this.players, entry.revision)
    const shown = secret
      ? []
      : events.flatMap((whole) => {
          const event = this.rulebook.asSeen(whole, seen, after)
          return event && this.foldsForPlayers(seen, event) ? [event] : []
        })
    return { storyteller, players: { after: seen, events: shown }, secret }
  }

  /** Makes a step the present, and returns the cells that it finished. They are the archive's to keep. */
  commit({ storyteller, players, secret }: Step): Cell[] {
    this.hasSecrets ||= secret
    const changed: Cell[] = []
    for (const [id, subject] of storyteller.after.changes) {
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

  private concernsUnseen(command: Command): boolean {
    const created = this.rulebook.claimedBy(command)
    return this.rulebook.about(command).some((id) => !created.includes(id) && !this.players.any(id))
  }

  /** An open entry can still touch something secret, as when the passing days bleed a hidden enemy's Paradox. */
  private foldsForPlayers(seen: WritableWorld, event: Event): boolean {
    const { character } = event
    if (character !== nobody && !seen.any(character) && this.storyteller.any(character)) return false
    try {
      this.rulebook.evolve(seen, event)
      return true
    } catch (error) {
      if (error instanceof UnknownSubject) return false
      throw error
    }
  }
}
