import { z } from 'zod'
import type { Command, Fields } from '@shared/ledger/model/commands'
import { callSchema, type Signature } from '@shared/ledger/input/signatures'
import {
  entryNumber,
  envelope,
  handling,
  id,
  name,
  realDate,
  text,
  viewpoint,
  whole,
  type Audience,
} from '@shared/ledger/input/fields'
import { outcomes } from '@shared/ledger/wording/telling'
import type { World } from '@shared/ledger/model/world'
import { indexed } from '@shared/ledger/deciding/rulebook'
import type { RollInForce } from '../rolls/luck'
import type { Roll } from '../rolls/rolls'
import type { Registry } from '../assembly'
import type { PictureSize } from '../pictures'
import type { Catalogue, When } from './catalogue'
import type { Line } from './line'
import { declared, type Declared, type Parts } from '../feature'

export const lineStates = ['undone', 'orphaned', 'flagged', 'amended'] as const

export const lineFilter = {
  search: text
    .optional()
    .describe('Words to find, each from its beginning. A number also finds that entry, and `#12` only that.'),
  character: id.optional(),
  kind: name.optional().describe('A call’s type, such as `cast.roll`, or its family, such as `cast`.'),
  outcome: z.enum([...outcomes, ...lineStates]).optional(),
  since: realDate
    .optional()
    .describe(
      'The first real date: that of an entry’s game night, or else the local date on which it was written.',
    ),
  until: realDate.optional().describe('The last real date, read in the same way.'),
  fromDay: whole(0, Number.MAX_SAFE_INTEGER).optional().describe('The first game day.'),
  toDay: whole(0, Number.MAX_SAFE_INTEGER).optional().describe('The last game day.'),
  scene: whole(1).optional(),
  night: id.optional().describe('A game night’s id.'),
  quiet: z
    .boolean()
    .optional()
    .describe('False leaves out the entries that take no row on the Table, such as a page’s edits.'),
  corrections: z
    .boolean()
    .optional()
    .describe(
      'False leaves out the undos, amendments and rulings themselves. With true, a search also finds them by the words of the entry that they correct.',
    ),
}
export type LineFilter = Fields<typeof lineFilter>

export const paging = {
  olderThan: entryNumber
    .optional()
    .describe('The page that ends just before this entry. Without it, the newest.'),
  newerThan: whole(0, Number.MAX_SAFE_INTEGER)
    .optional()
    .describe('The page that starts just after this entry; 0 for the first.'),
  limit: whole(1, 1000).default(100),
}
export type Paging = Fields<typeof paging> & { partial?: boolean }

export interface LinePage {
  /** In timeline order. */
  lines: Line[]
  /** Whether there are more in the direction asked for. */
  more: boolean
  /** For a `partial` read while the index is being filled: the oldest entry that it could find. */
  searchedBackTo?: number
}

export interface Changes {
  head: number
  entries: (Line | { entry: number; gone: true })[]
  /** Where to go on from, if the limit was reached. `head` then stays at what was asked. */
  next?: number
}

export interface ChangesPaging {
  after?: number
  limit: number
}

export interface Insertion {
  entry: number
  aheadOf: number
}

export interface Heading {
  entry: number
  night?: string
  scene: number
  text: string
}

export interface Version {
  /** The entry that made this version: the original, a correction of it, or a correction of something earlier. */
  by: number
  at: string
  author?: string
  what: string
  note?: string
  line: Line
  /** It was made by an amendment or a ruling of this entry that is in force, so `by` can be undone. */
  undoable: boolean
}

export interface EntryView {
  line: Line
  command?: Command
  versions: Version[]
  /** The characters and items that it lists but that do not exist at its place. */
  missing?: { id: string; name: string }[]
  /** What to undo in order to redo it, while it is undone. */
  redo?: number
}

export interface PoolHistory {
  /** Oldest first, each with the balance that it left. */
  steps: { line: Line; by: number; reasons: string[]; balance: number; when: When }[]
  /** The balance brought forward from before these steps. */
  broughtForward: number
  more: boolean
}

/** The lines that are filed under one trace of one subject. */
export interface Trail {
  subject: string
  trace: string
  /** What their changes come to now. */
  balance: number
  reasonsIn(line: Line): string[] | undefined
}

/** The entries that made a number what it is. */
export interface Histories {
  /** The entries that harmed or healed someone. */
  ofWounds(character: string, paging: Paging): LinePage
  ofTrail(trail: Trail, paging: Paging): PoolHistory
  ofPool(character: string, pool: string, paging: Paging): PoolHistory
  /** A pool's balance after each of its newest changes, oldest first. */
  series(character: string, pool: string, limit: number): { entry: number; day: number; balance: number }[]
}

/** A campaign at one moment, as one audience may see it. Every read is answered from one of these. */
export interface Reader {
  registry: Registry
  world: World
  /** The table as the players have it, whoever is reading. */
  playersWorld: World
  audience: Audience
  /** The player who is reading from her own seat. */
  seat?: string
  /** The campaign's name until one is set. */
  stem: string
  /** The newest entry's number. */
  head: number
  catalogue: Catalogue
  histories: Histories
  seal(): string | undefined
  /** A scaled copy in WebP, as Base64. The players have only the pictures that they have been shown. */
  picture(digest: string, size: PictureSize): string | undefined
  /** The table as this audience had it just after an entry, as corrected. */
  worldAfter(entry: number): World
  lines(filter: LineFilter, paging: Paging): LinePage
  changes(since: number, paging: ChangesPaging): Changes
  /** Like `lines`, but straight from the index: no sums, and no fold for each. */
  headings(filter: LineFilter, limit: number): Heading[]
  flagged(): Line[]
  /** The inserted entries in play order, each with the uninserted entry that it comes ahead of. */
  insertions(): Insertion[]
  /** The rolls in force, of one game night or of all. */
  rolls(night?: string): Iterable<RollInForce>
  rollsOf(entry: number): { character: string; roll: Roll }[]
  /** The world with retired characters who have left memory put back, the latest first, up to `most`. */
  withRetired(most?: number): World
  /** Of these characters, those that the players cannot see, each with the entry that made it. */
  secrets(ids: readonly string[]): { id: string; entry: number }[]
  entry(entry: number): EntryView
}

/**
 * What the players get of a read.
 * - `seen`: its answer from their own table, which lacks the secrets and the hidden numbers.
 * - `nothing`: a refusal.
 */
export type ReadSight = 'seen' | 'nothing'

export interface ReadType<
  Type extends string = string,
  Shape extends z.ZodRawShape = z.ZodRawShape,
  View = unknown,
> {
  type: Type
  summary: string
  fields: Shape
  schema: z.ZodType<Command>
  players: ReadSight
  check?(fields: Fields<Shape>): void
  answer(reader: Reader, fields: Fields<Shape>): View
}

/** A call that writes nothing. It also takes what any command may carry, since a bot may put its name on every call. */
export function defineRead<const Type extends string, Shape extends z.ZodRawShape, View>(
  definition: Signature<Type, Shape> & {
    summary: string
    players: ReadSight
    answer(reader: Reader, fields: Fields<Shape> & Fields<typeof envelope>): View
  },
): ReadType<Type, Shape, View> {
  return { ...definition, schema: callSchema(definition, { ...envelope, ...handling, ...viewpoint }) }
}

declare module '../feature' {
  interface Feature {
    reads?: Declared<ReadType>
    /** For a typed line whose dice the app will roll: the pool and the odds, if the command is one of its own. */
    stakes?(reader: Reader, command: Command): string | undefined
  }
}

export function readsOf(parts: Parts): ReadonlyMap<string, ReadType> {
  const reads = parts.features.flatMap((feature) => declared(feature.reads, parts))
  return indexed(reads, ({ type }) => type)
}
