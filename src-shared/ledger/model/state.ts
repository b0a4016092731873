import { dequal } from 'dequal/lite'
import { limits } from '../input/limits'
import { Cells, type Cell } from './cells'
import type { Playable } from './commands'
import type { Event } from './events'
import type { Rulebook } from '../deciding/rulebook'
import { lostIds } from '../secrecy/concern'
import { forPlayers } from '../secrecy/faults'
import { sightOf, timeAlone, type Fold, type Sighting } from '../secrecy/sight'
import type { Place } from './places'
import { remembering } from './remembering'
import { WritableWorld, isSingleton, World, type Subject } from './world'
import { hasPrivatePart } from '../secrecy/private-parts'

export type { Cell }

/** What a checkpoint holds. `hasSecrets` turns true at the first secret, and until then the players' fold is skipped. */
export interface Snapshot {
  cells: Cells
  hasSecrets: boolean
}

/** Finds a finished subject as it stood at this state's place in the timeline. */
export type Archive = (id: string) => Cell | undefined

/** One entry folded for both audiences, not yet committed. Each world's `base` is the world before it. */
export interface Step extends Sighting {
  storyteller: Required<Fold>
}

type Stepped = Pick<Playable, 'command' | 'revision' | 'seat'> & { revealed?: boolean; amended?: boolean }

/** The subjects that these steps change, for either audience. */
export function idsChangedBy(...steps: (Step | undefined)[]): Set<string> {
  const ids = new Set<string>()
  for (const step of steps) {
    step?.storyteller.after.changes.forEach(({ id }) => ids.add(id))
    step?.players.after.changes.forEach(({ id }) => ids.add(id))
  }
  return ids
}

/** Whether a subject is finished or at rest, and so belongs in the archive. */
export function isOutOfPlay(rulebook: Rulebook, subject: Subject): boolean {
  const { finished, atRest } = rulebook.kindOf(subject)
  return Boolean(finished?.(subject) || atRest?.(subject))
}

const mostAbsent = 1000

/** No id is this long, even with the numbers that the app adds to an extra's. */
const longerThanAnyId = 2 * limits.nameCharacters

/** In a list of what was read, this and a kind's name stand for all its subjects in memory. Alone, it stands for every kind. */
export const everyOf = '*'

/** What one audience gets of a cell, and of a kind's cells. */
interface Seeing {
  one(cell: Cell): Subject | undefined
  many(cells: readonly Cell[]): readonly Subject[]
}

function seeing(one: Seeing['one']): Seeing {
  return { one, many: remembering((cells) => cells.map(one).filter((subject) => subject !== undefined)) }
}

const asStoryteller = seeing((cell) => cell.subject)
const asPlayers = seeing((cell) => (cell.seen === undefined ? cell.subject : (cell.seen ?? undefined)))

class AudienceWorld extends World {
  constructor(
    private readonly cells: Cells,
    private readonly cell: Archive,
    private readonly noteRead: (name: string) => void,
    private readonly see: Seeing,
    private readonly players?: World,
  ) {
    super()
  }

  any(id: string): Subject | undefined {
    const cell = this.cell(id)
    return cell && this.see.one(cell)
  }

  isSecret(id: string): boolean {
    const cell = this.cell(id)
    // The players have every singleton, as it began, even while only secret entries have changed it.
    return !isSingleton(id) && cell?.seen === null && this.see.one(cell) !== undefined
  }

  knownToPlayers(): World {
    return this.players ?? this
  }

  current(): Subject[] {
    this.noteRead(everyOf)
    return this.cells.all.map(this.see.one).filter((subject) => subject !== undefined)
  }

  override ofKind(kind: string): readonly Subject[] {
    this.noteRead(everyOf + kind)
    return this.see.many(this.cells.ofKind(kind))
  }
}

/** The fold of a timeline's events. It holds only subjects that are in play, so it does not grow with history. */
export class State {
  readonly storyteller: World
  readonly players: World
  hasSecrets: boolean
  /** What has been found in the archive since the last commit. */
  readonly lookedUp = new Map<string, Cell>()
  /** What the archive is known to lack. Any text in a command is asked for as an id, and a table repeats its texts. */
  private readonly absent = new Set<string>()
  private readonly cells: Cells
  private reads?: Set<string>

  constructor(
    private readonly rulebook: Rulebook,
    private readonly archive: Archive,
    snapshot: Snapshot = { cells: Cells.of([]), hasSecrets: false },
  ) {
    this.cells = snapshot.cells.copy()
    this.hasSecrets = snapshot.hasSecrets
    this.players = new AudienceWorld(this.cells, this.cell, this.noteRead, asPlayers)
    this.storyteller = new AudienceWorld(this.cells, this.cell, this.noteRead, asStoryteller, this.players)
  }

  /** A subject's cell, if it is in memory. */
  held(id: string): Cell | undefined {
    return this.cells.get(id)
  }

  /** Runs some work, and adds to `reads` each id and each kind that it asks either audience's table for. */
  noting<Result>(reads: Set<string>, work: () => Result): Result {
    this.reads = reads
    try {
      return work()
    } finally {
      this.reads = undefined
    }
  }

  private readonly noteRead = (name: string): void => void this.reads?.add(name)

  readonly cell = (id: string): Cell | undefined => {
    this.reads?.add(id)
    const held = this.cells.get(id)
    if (held || isSingleton(id)) return held
    if (id.length > longerThanAnyId || this.absent.has(id)) return undefined
    const archived = this.lookedUp.get(id) ?? this.archive(id)
    if (archived) this.lookedUp.set(id, archived)
    else this.absent.add(id)
    return archived
  }

  snapshot(): Snapshot {
    return { cells: this.cells.copy(), hasSecrets: this.hasSecrets }
  }

  /** `decided` spares folding the events again where a decision has just done so. */
  step(entry: Stepped, events: readonly Event[], decided?: WritableWorld): Step {
    const open = this.stepAsIfOpen(entry, events, decided)
    const { storyteller } = open
    return (
      forPlayers(this.rulebook, () => this.withPlayersFold(entry, open)) ?? {
        storyteller,
        ...timeAlone(this.rulebook, storyteller, this.players),
      }
    )
  }

  private withPlayersFold(entry: Stepped, open: Step): Step {
    const isMarked = entry.command.secret === true && !entry.revealed
    const { storyteller } = open
    const { events } = storyteller
    const mentions = this.rulebook.mentionsIn(entry.command)
    const lost = events.length > 0 ? lostIds(this.rulebook, storyteller.after, entry.command, mentions) : []
    if (!isMarked && !this.hasSecrets && lost.length === 0 && !hasPrivatePart(this.rulebook, storyteller))
      return open
    const byPlayer = entry.seat !== undefined && !entry.amended
    return {
      storyteller,
      ...sightOf(this.rulebook, storyteller, this.players, isMarked, { mentions, byPlayer, lost }),
    }
  }

  /** Folds for the Storyteller alone. Committing it spoils the players' table, so it is only for deciding. */
  stepAsIfOpen(
    { command, revision }: Pick<Playable, 'command' | 'revision'>,
    events: readonly Event[],
    decided?: WritableWorld,
  ): Step {
    // An id is taken only once, so the archive need not be asked for what this entry makes.
    for (const id of this.rulebook.claimedBy(command)) this.absent.add(id)
    const after = decided ?? new WritableWorld(this.storyteller, revision)
    if (!decided) for (const event of events) this.rulebook.evolve(after, event)
    const storyteller = { after, events, command }
    return { storyteller, players: storyteller, secret: false, sight: 'all' }
  }

  /**
   * Makes the step at a place the present, and returns the cells that it takes out of play. They are the archive's to
   * keep. One whose end is secret stays in memory as well, because the players' copy is still in play.
   */
  commit(step: Step, place: Place): Cell[] {
    const { storyteller, players } = step
    this.hasSecrets ||= players !== storyteller
    const changed = [...idsChangedBy(step)].map((id, index): Cell => {
      // The players' fold can change a singleton that the Storyteller's has never touched.
      const subject = (storyteller.after.any(id) ??
        this.rulebook.kindOf(players.after.any(id) as Subject).initial) as Subject
      const seen = players === storyteller ? subject : (players.after.any(id) ?? null)
      const cell: Cell = dequal(seen, subject) ? { subject } : { subject, seen }
      if (this.rulebook.kindOf(subject).atRest)
        cell.rank = this.cell(id)?.rank ?? place + String(index).padStart(4, '0')
      return cell
    })
    const leaving = changed.filter(({ subject }) => isOutOfPlay(this.rulebook, subject))
    if (this.absent.size > mostAbsent) this.absent.clear()
    for (const cell of changed) {
      this.absent.delete(cell.subject.id)
      if (leaving.includes(cell) && (!cell.seen || isOutOfPlay(this.rulebook, cell.seen)))
        this.cells.delete(cell.subject.id)
      else this.hold(cell)
    }
    this.lookedUp.clear()
    return leaving
  }

  /** One that comes back from rest goes ahead of those that were made after it. */
  private hold(cell: Cell): void {
    const { cells } = this
    const { subject, rank } = cell
    const younger =
      rank === undefined || cells.get(subject.id)
        ? []
        : cells.all.filter((other) => (other.rank ?? '') > rank)
    cells.set(cell)
    for (const other of younger) {
      cells.delete(other.subject.id)
      cells.set(other)
    }
  }
}
