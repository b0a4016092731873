import { Refusal } from './refusal'

/** Something the table keeps track of: a character, a cast, the campaign. Never changed in place, and plain JSON. */
export interface Subject {
  readonly kind: string
  readonly id: string
}

/** Stands for the character of an event or a subject that has none. */
export const nobody = ''

/** The characters whose numbers are hidden from the players. */
export interface Veils {
  isEmpty: boolean
  has(character: string): boolean
}

/**
 * What the players get of a subject while the numbers of one of its owners are hidden.
 * - `whole`: all of it, because it holds no such numbers.
 * - `nothing`: it is not on their table. A command's `outline` can still name it.
 * - `view`: it is not on their table, but `show` gives this, and the Open list its title.
 * - `trimmed`: it stays on their table as this, if anything is left of it.
 */
export type Outline<S> =
  | 'whole'
  | 'nothing'
  | { view(subject: S, world: World): object }
  | { trimmed(subject: S, veiled: Veils, world: World): S | undefined }

/** A subject as a corrected entry found it, and as that entry left it before and after the correction. */
export interface Versions<S> {
  found?: S
  was: S
  now: S
}

export interface Kind<S extends Subject = Subject, View extends object = object> {
  /** Stored with each subject, and used in messages. */
  name: string
  /** What people call this one. */
  label(subject: S): string
  /** What `show` returns for it. */
  view(subject: S, world: World): View
  /**
   * The character whose it is, or `nobody`, and then any others who take part in it. While it is secret, what an entry on
   * it does to them is secret too. `named` lists the ids in the command that made it, for a subject that does not keep them.
   */
  owners(subject: S, named: () => string[]): readonly [owner: string, ...others: string[]]
  outline: Outline<S>
  /** A finished subject leaves memory, and `World.all`. It can still be found by its id. */
  finished?(subject: S): boolean
  /**
   * Whether no rule would touch it unless a command names it, as with a retired character who owes nothing. It then leaves
   * memory as a finished subject does, but takes up its old place in `World.all` if it comes back.
   */
  atRest?(subject: S): boolean
  /** How it stands, in a few words, for a correction's before and after. */
  describeStatus?(subject: S, world: World): string
  /** What else a before and after counts for it, each under its own label. */
  counts?(subject: S): Record<string, number>
  /** For a singleton: what it is until something changes it. */
  initial?: S
  /** The names of the things on it that an entry can make, such as counters. One that a secret made is secret too. */
  parts?(subject: S): string[]
  /** The parts that a correction of this revision has only renamed. */
  respelt?(
    versions: Versions<S>,
    world: World,
    revision: number,
  ): [was: string, now: string, within?: string[]][]
}

/** The table at one moment, as one audience sees it. */
export abstract class World {
  /** The rules revision of the entry that is being decided or folded. Outside an entry, every fix applies. */
  readonly revision: number = Infinity

  abstract any(id: string): Subject | undefined

  /** The subjects in memory, oldest first. */
  abstract current(): Subject[]

  /**
   * Whether this table has a subject that the players' lacks. A rule may ask only for new input, because a reveal changes
   * the answer without deciding any entry again.
   */
  abstract isSecret(id: string): boolean

  /** The players' table as the last entry left it. Like `isSecret`, it is only for new input. */
  abstract knownToPlayers(): World

  find<S extends Subject>(kind: Kind<S>, id: string): S | undefined {
    const subject = this.any(id)
    return subject?.kind === kind.name ? (subject as S) : undefined
  }

  need<S extends Subject>(kind: Kind<S>, id: string): S {
    const subject = this.find(kind, id)
    if (!subject) throw new UnknownSubject(kind.name, id)
    return subject
  }

  /** The label of a subject that hidden numbers keep off this table, where the players know of it in outline. */
  outlineLabel?(kind: Kind, id: string): string | undefined

  /** Whether the players know of this subject, but hidden numbers keep it off this table. */
  isOutlined(kind: Kind, id: string): boolean {
    return this.outlineLabel?.(kind, id) !== undefined
  }

  /** Every unfinished subject of a kind. */
  all<S extends Subject>(kind: Kind<S>): S[] {
    return (this.ofKind(kind.name) as S[]).filter((subject) => !kind.finished?.(subject))
  }

  /** The subjects in memory of one kind, oldest first. */
  ofKind(kind: string): readonly Subject[] {
    return this.current().filter((subject) => subject.kind === kind)
  }
}

/** The table at one moment, as each audience has it. */
export type Tables = Readonly<Record<'storyteller' | 'players', World>>

export class UnknownSubject extends Refusal {
  constructor(
    readonly kind: string,
    readonly id: string,
  ) {
    super(
      'state',
      `There is no ${kind} “${id}”.`,
      undefined,
      `That ${kind} does not exist at this point in the ledger.`,
    )
  }
}

/** A world with one entry's changes laid over it. Dropping it drops the changes. */
export class WritableWorld extends World {
  readonly changes = new Map<string, Subject>()

  constructor(
    readonly base: World,
    override readonly revision: number,
  ) {
    super()
  }

  any(id: string): Subject | undefined {
    return this.changes.get(id) ?? this.base.any(id)
  }

  current(): Subject[] {
    return this.laidOver(this.base.current(), [...this.changes.values()])
  }

  override ofKind(kind: string): readonly Subject[] {
    const changed = [...this.changes.values()].filter((subject) => subject.kind === kind)
    return changed.length === 0 ? this.base.ofKind(kind) : this.laidOver(this.base.ofKind(kind), changed)
  }

  private laidOver(subjects: readonly Subject[], changed: Subject[]): Subject[] {
    return [...new Set([...subjects.map((subject) => this.changes.get(subject.id) ?? subject), ...changed])]
  }

  isSecret(id: string): boolean {
    return this.base.isSecret(id)
  }

  knownToPlayers(): World {
    return this.base.knownToPlayers()
  }

  put<S extends Subject>(subject: S): void {
    this.changes.set(subject.id, subject)
  }

  update<S extends Subject>(kind: Kind<S>, id: string, change: (subject: S) => Partial<S>): void {
    const subject = this.need(kind, id)
    this.put({ ...subject, ...change(subject) })
  }
}

/** A control character, which no caller's id may hold. */
const singletonMark = '\u001f'

export function isSingleton(id: string): boolean {
  return id.startsWith(singletonMark)
}

/** Something that a campaign has exactly one of. Its `kind` goes in a module's `kinds`. */
export interface Singleton<Data> {
  kind: Kind
  get(world: World): Data
  update(world: WritableWorld, change: (data: Data) => Partial<Data>): void
}

export function defineSingleton<Data extends object>(
  name: string,
  initial: Data,
  outline: Extract<Outline<Data & Subject>, 'whole' | { trimmed: unknown }>,
): Singleton<Data> {
  const first = { ...initial, kind: name, id: singletonMark + name }
  const kind: Kind<Data & Subject> = {
    name,
    label: () => name,
    view: (subject) => subject,
    owners: () => [nobody],
    outline,
    initial: first,
  }
  const get = (world: World): Data & Subject => world.find(kind, first.id) ?? first
  return { kind, get, update: (world, change) => world.put({ ...get(world), ...change(get(world)) }) }
}
