import { newestVersion, type Upcaster } from '../versions/upcasters'
import type { World, WritableWorld } from './world'

/** A past-tense fact. It holds a change, never a balance or the date. */
export interface Event<Data = unknown> {
  type: string
  version: number
  /** Whose fact it is, or `nobody`. */
  character: string
  data: Data
}

export const nobody = ''

interface Versioning<Data> {
  /** One for each version after the first, under its number. */
  upcasters?: Readonly<Record<number, Upcaster>>
  /** The data without the program's own words, where it holds any outside a sum. `before` is the table before its entry. */
  meaning?(data: Data, character: string, before: World): unknown
}

export interface EventType<Data = unknown> extends Versioning<Data> {
  type: string
  version: number
  of(character: string, data: Data): Event<Data>
  /** Folds the event into the world. It applies no rule: whatever a rule decides is in the event. */
  evolve(world: WritableWorld, data: Data, character: string): void
  /** What the players may see of it, if anything, once there are secrets. `storyteller` holds the whole entry, folded. */
  asSeen?(data: Data, character: string, players: WritableWorld, storyteller: WritableWorld): Data | undefined
}

export function defineEvent<Data>(
  type: string,
  evolve: EventType<Data>['evolve'],
  versioning: Versioning<Data> = {},
): EventType<Data> {
  const version = newestVersion(versioning.upcasters)
  return {
    ...versioning,
    type,
    version,
    evolve,
    of: (character, data) => ({ type, version, character, data }),
  }
}

export function isEvent<Data>(event: Event, type: EventType<Data>): event is Event<Data> {
  return event.type === type.type
}
