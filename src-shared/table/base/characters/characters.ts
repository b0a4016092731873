import { isPlainObject, maxBy } from 'es-toolkit'
import { Refusal } from '@shared/ledger/model/refusal'
import { remembering } from '@shared/ledger/model/remembering'
import type { Judge } from '@shared/ledger/deciding/decision'
import type { WritableWorld, Kind, World } from '@shared/ledger/model/world'

export interface Pool {
  name: string
  value: number
  /** True for a counter of the table's own, which keeps its `max` here. A built-in pool's is a game rule. */
  own?: boolean
  max?: number
  /** For a counter whose name has been amended: what entries know it by. See `counterKey`. */
  key?: string
  /** For a game's pool that began as a counter: that counter. */
  wasCounter?: Pick<Pool, 'name' | 'own' | 'max' | 'key'>
}

/** Extras who were added together. */
export interface Group {
  id: string
  name: string
  /** The number in its first member's name, where that is not 1. */
  first?: number
}

/** What features keep on a character. Each adds its own fields to this type, with `declare module`. */
export interface CharacterParts {}

export interface Character<Sheet = object, Play = object> extends CharacterParts {
  kind: 'character'
  id: string
  name: string
  game: string
  /** One of the Storyteller's own, kept out of the party. */
  npc: boolean
  /** The players see what she does, and none of her numbers. */
  hideNumbers: boolean
  /** Kept off the Table screen until she is wanted. */
  offStage: boolean
  retired: boolean
  sheet: Sheet & { player?: string; companionOf?: string; details?: Record<string, string> }
  pools: readonly Pool[]
  xpSpent: number
  /** For an extra. */
  group?: Group
  /** The game's own running state. */
  play: Play
}

/** The names in a sheet's lists and tables: rotes, spells, items. A rating is a number, and no thing of its own. */
function namesIn(value: unknown): string[] {
  if (Array.isArray(value))
    return value
      .map((item) => (isPlainObject(item) ? item.name : item))
      .filter((name) => typeof name === 'string')
  if (!isPlainObject(value)) return []
  return Object.entries(value).flatMap(([name, held]) => [
    ...(isPlainObject(held) ? [name] : []),
    ...namesIn(held),
  ])
}

export const characters: Kind<Character> = {
  name: 'character',
  owners: ({ id }) => [id],
  // Her real outline needs the party's colours: see `charactersThatRest`.
  outline: 'nothing',
  label: (character) => character.name,
  finished: ({ group, retired }) => retired && group !== undefined,
  // The whole view needs the character's game: see `viewCharacter`.
  view: ({ id, name }) => ({ id, name }),
  parts: ({ pools, sheet }) => [...pools.map(({ name }) => name), ...Object.values(sheet).flatMap(namesIn)],
}

/** A character's name, even where her hidden numbers keep her off this table. */
export function knownName(world: World, id: string): string | undefined {
  return world.find(characters, id)?.name ?? world.outlineLabel?.(characters, id)
}

/** Whether it is a secret on a sheet that may be handed to a player, which Print and Copy leave out. */
export function isWithheld(world: World, id: string, owner: Character | undefined): boolean {
  return world.isSecret(id) && !(owner && (owner.npc || world.isSecret(owner.id)))
}

/** One of the Storyteller's own who is off stage. There can be thousands. Companions are few, and do not count. */
export function isWaiting({ offStage, npc, retired, sheet }: Character): boolean {
  return offStage && npc && !retired && sheet.companionOf === undefined
}

const notWaiting = remembering((all: readonly Character[]) =>
  all.filter((one) => !isWaiting(one) && !characters.finished?.(one)),
)

/** One game's characters, with that game's types. */
export interface Roster<Sheet extends object, Play extends object> {
  is(character: Character): character is Character<Sheet, Play>
  all(world: World): Character<Sheet, Play>[]
  /** All but those who are waiting off stage. */
  atHand(world: World): Character<Sheet, Play>[]
  find(world: World, id: string): Character<Sheet, Play> | undefined
  /** A state refusal unless the id names a character of this game. */
  need(world: World, id: string): Character<Sheet, Play>
  updatePlay(world: WritableWorld, id: string, change: (play: Play) => Partial<Play>): void
}

/** `noun` names a character of the game: "a mage". */
export function rosterOf<Sheet extends object, Play extends object>(
  game: string,
  noun: string,
): Roster<Sheet, Play> {
  const is = (character: Character): character is Character<Sheet, Play> => character.game === game
  const need = (world: World, id: string): Character<Sheet, Play> => {
    const character = world.need(characters, id)
    if (is(character)) return character
    throw new Refusal('state', `${character.name} is not ${noun}.`, 'character')
  }
  return {
    is,
    need,
    all: (world) => world.all(characters).filter(is),
    atHand: (world) => notWaiting(world.ofKind(characters.name) as readonly Character[]).filter(is),
    find(world, id) {
      const character = world.find(characters, id)
      return character && is(character) ? character : undefined
    },
    updatePlay(world, id, change) {
      const character = need(world, id)
      world.put({ ...character, play: { ...character.play, ...change(character.play) } })
    },
  }
}

/** Call this wherever a character begins something new. */
export function checkActive(judge: Judge, character: Character): void {
  if (character.retired) judge.breach(`retired:${character.id}`, `${character.name} is retired.`, 'character')
}

/**
 * Who would most likely answer another's magic: someone who is able to, and then someone from the other side. One who is
 * waiting off stage is chosen only for want of anyone else. `casters` begins with the leader.
 */
export function likeliestOpponent<Sheet extends object, Play extends object>(
  world: World,
  roster: Roster<Sheet, Play>,
  casters: readonly string[],
  isAble: (other: Character<Sheet, Play>) => boolean,
): string | undefined {
  const side = world.find(characters, casters[0] ?? '')?.npc
  const bestOf = (some: Character<Sheet, Play>[]): string | undefined =>
    maxBy(
      some.filter(({ id, retired }) => !casters.includes(id) && !retired),
      (other) => 2 * Number(isAble(other)) + Number(other.npc !== side),
    )?.id
  return bestOf(roster.atHand(world)) ?? bestOf(roster.all(world))
}
