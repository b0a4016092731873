import { newestVersion, type Upcaster } from '../versions/upcasters'
import type { Command } from './commands'
import type { World, WritableWorld } from './world'

/** A past-tense fact. It holds a change, never a balance or the date. */
export interface Event<Data = unknown> {
  type: string
  version: number
  /** Whose fact it is, or `nobody`. */
  character: string
  data: Data
}

export { nobody } from './world'

interface Versioning<Data> {
  /** One for each version after the first, under its number. */
  upcasters?: Readonly<Record<number, Upcaster>>
  /** The data without the program's own words, where it holds any outside a sum. `before` is the table before its entry. */
  meaning?(data: Data, character: string, before: World): unknown
}

/** The two tables, while an entry is being folded for the players. */
export interface Folding {
  /** With the events before this one that the players got. */
  players: WritableWorld
  /** With the whole entry. */
  storyteller: WritableWorld
  /** True where the players do not hear the entry's command, so the event should not give its cause in words. */
  isCauseHidden: boolean
}

interface Redacting<Data> {
  // A method, so that events of any data can share one list.
  asSeen(data: Data, character: string, folding: Folding): Data | undefined
}

/**
 * What the players get of an event in an entry that is open to them.
 * - `whole`: all of it, unless its character's numbers are hidden.
 * - `numberless`: all of it even then, because it holds no number of hers.
 * - `nothing`: none of it. What it makes is secret.
 * - a function: what it returns, such as the data without a private field. If that is undefined, they lose this
 *   event and keep the rest of the entry.
 */
export type Shown<Data> = 'whole' | 'numberless' | 'nothing' | Redacting<Data>['asSeen']

/** The optional parts only let the players have more, so leaving one out leaks nothing. */
export interface EventSight<Data, Field = string> {
  shown: Shown<Data>
  /** Optional fields that may hold a secret id or a withheld text. The players then get the event without that field. */
  canLack?: readonly Field[]
  /** What it makes known: a secret subject, of which the players get what this event folds, or names that it adds to a sheet. */
  reveals?(data: Data): { subject?: string; names?: string[] }
  /** What the players get of it even in a secret entry, and the command that its line is then worded from. */
  inPublic?(data: Data): { data: Data; command: Command } | undefined
}

export interface EventType<Data = unknown> extends Versioning<Data> {
  players: EventSight<Data>
  type: string
  version: number
  of(character: string, data: Data): Event<Data>
  /** Folds the event into the world. It applies no rule: whatever a rule decides is in the event. */
  evolve(world: WritableWorld, data: Data, character: string): void
}

type OptionalField<Data> = {
  [Field in keyof Data]-?: undefined extends Data[Field] ? Field : never
}[keyof Data] &
  string

export function defineEvent<Data>(
  type: string,
  players: Shown<Data> | EventSight<Data, OptionalField<Data>>,
  evolve: EventType<Data>['evolve'],
  options: Versioning<Data> = {},
): EventType<Data> {
  const version = newestVersion(options.upcasters)
  return {
    ...options,
    type,
    version,
    players: typeof players === 'object' ? players : { shown: players },
    evolve,
    of: (character, data) => ({ type, version, character, data }),
  }
}

export function isEvent<Data>(event: Event, type: EventType<Data>): event is Event<Data> {
  return event.type === type.type
}

/** Folds an event that another module defines, just after that module has. Like any fold, it applies no rule. */
export interface ExtraFold<Data = unknown> {
  of: string
  evolve(world: WritableWorld, data: Data, character: string): void
}

export function alsoFold<Data>(type: EventType<Data>, evolve: ExtraFold<Data>['evolve']): ExtraFold<Data> {
  return { of: type.type, evolve }
}
