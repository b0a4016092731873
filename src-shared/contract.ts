import type { z } from 'zod'
import { games } from './games/registry'
import type { Viewpoint } from './ledger/input/fields'
import type { KnockOn } from './ledger/corrections/redecide'
import type { Problem } from './ledger/model/refusal'
import { Rulebook } from './ledger/deciding/rulebook'
import { tableModule } from './table/module'
import type { Comparison } from './table/history/comparison'
import type { Registry } from './table/history/lines'
import type { ReadType } from './table/reads/reader'
import { tableReads } from './table/reads/table-reads'

/** Raise this when a fix changes an outcome after a release, and keep the old branch for `turn.revision`. */
const rulesRevision = 1

export const registry: Registry = {
  games,
  rulebook: new Rulebook(rulesRevision, [tableModule(games), ...games]),
}

type AnyRead = (typeof tableReads)[number] | (typeof games)[number]['reads'][number]

export const reads: ReadonlyMap<string, ReadType> = new Map(
  [...tableReads, ...registry.games.flatMap((game) => game.reads)].map((read) => [read.type, read]),
)

/** Each read's fields and view, by its type. */
export type Reads = {
  [Read in AnyRead as Read['type']]: {
    fields: (keyof Read['fields'] extends never ? unknown : z.input<z.ZodObject<Read['fields']>>) & Viewpoint
    view: ReturnType<Read['answer']>
  }
}

export interface Accepted<View = unknown> {
  ok: true
  view: View
  /** The new entry's number. */
  entry?: number
  /** For a preview: the newest entry's number. */
  head?: number
  repeated?: true
  knockOn?: KnockOn[]
  /** Entries whose flag the correction lifts. */
  cleared?: number[]
  /** For a correction that asked to `compare`. */
  comparison?: Comparison
}

export interface Refused {
  ok: false
  error: Problem
}

export type Reply<View = unknown> = Accepted<View> | Refused
