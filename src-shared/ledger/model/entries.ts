import { dequal } from 'dequal/lite'
import type { Command } from './commands'
import { nobody, type Event } from './events'
import type { Breach } from './refusal'

/** One action at the table, and one unit of undo. */
export interface Entry {
  number: number
  /** Wall time, in ISO 8601. */
  at: string
  revision: number
  command: Command
  facts: Facts
}

/** What the app itself adds to an entry. Paths are those of the played command: for an insertion, the inner one. */
export interface Facts {
  /** The paths of the dice that the app rolled. */
  rolled?: string[]
  /** The fields in which the app recorded what the command meant. */
  meant?: string[]
  /** For an amendment that worked out such fields afresh: the command as it left it. */
  amended?: Command
  /** True where the app chose the id. */
  named?: boolean
  /** The breaches that this entry's override or ruling allows. */
  waived?: Breach[]
  /** The window that it was made in. A script's entries have none. */
  window?: string
  /** The player who sent it from her own seat. */
  seat?: string
  /** For a seat's entry, the rules that it broke unseen by the players. They wait for the Storyteller. */
  flagged?: Breach[]
  /** For an entry brought in from another copy: that file, its number there, and its seal where it was first written. */
  from?: {
    file: string
    entry: number
    seal: string
    /** For one that was inserted there: the reason given for that correction, which the players never see. */
    reason?: string
  }
}

/** The name under which a key is taken. Each seat's keys are its own, and no key holds a control character. */
export function keyClaim(key: string, seat?: string): string {
  return seat === undefined ? key : `${seat.toLowerCase()}\u001f${key}`
}

/** An event as stored. The entry that wrote the row is `forEntry`, or a later correction. */
export interface EventRow {
  forEntry: number
  type: string
  version: number
  character: string
  data: string
}

export type Standing = 'live' | 'undone' | 'orphaned'

/** Stands for a replacement set with no events. */
export const emptySet = 'entry.emptied'
export interface Emptied {
  standing: Standing
  reason?: string
}

/** The rules that an entry now breaks. Kept apart from its events, so that a flag alone rewrites no outcome. */
export const breachesFound = 'entry.checked'

/** The respellings that an entry's command follows. The row holds them all, and replaces any earlier one. */
export const respellingsFollowed = 'entry.respelt'

/** A correction's renaming of a part of a subject, such as a trait on a sheet. */
export interface Respelling {
  /** The correction's number. */
  by: number
  owner: string
  was: string
  now: string
  /** The path of the list that holds it, where its name means something only there, as a sphere's ability does. */
  within?: string[]
}

export function toRow(forEntry: number, { type, version, character, data }: Event): EventRow {
  return { forEntry, type, version, character, data: JSON.stringify(data) }
}

export function ledgerRow(forEntry: number, type: string, data: Emptied | Breach[] | Respelling[]): EventRow {
  return toRow(forEntry, { type, version: 1, character: nobody, data })
}

export function isOutcome(row: EventRow): boolean {
  return row.type !== emptySet && row.type !== breachesFound && row.type !== respellingsFollowed
}

export function sameJson(one: string, other: string): boolean {
  return one === other || (one.length === other.length && dequal(JSON.parse(one), JSON.parse(other)))
}

export function sameRows(one: readonly EventRow[], other: readonly EventRow[]): boolean {
  const same = (a: EventRow, b?: EventRow): boolean =>
    a.forEntry === b?.forEntry &&
    a.type === b.type &&
    a.version === b.version &&
    a.character === b.character &&
    sameJson(a.data, b.data)
  return one.length === other.length && one.every((row, index) => same(row, other[index]))
}
