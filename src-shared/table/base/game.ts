import type { z } from 'zod'
import type { RawCall } from '@shared/ledger/input/validation'
import type { CommandType } from '@shared/ledger/deciding/command-types'
import type { Character } from './characters/characters'
import type { PlainRollRules } from './rolls/plain/plain-roll-rules'
import type { Switches } from './campaign/switches'
import type { GameCalendar } from './time/calendar'
import type { TraitRules } from './traits/traits'
import type { Importer } from './importing/importers'

/** A pool that every character of a game has. */
export interface PoolRule {
  name: string
  label: string
  /** What it holds on a new sheet, traits and opening fields together. Without a number, the character lacks the pool. */
  start(sheet: Record<string, unknown>): number | undefined
  /** For a pool that comes and goes as the sheet is edited: whether this sheet has it. */
  isFor?(sheet: object): boolean
  /** Rising past this is a rule refusal. */
  max?(character: Character): number
  /** What a rest fills it to, for a pool that has a rating on the sheet. */
  rating?(character: Character): number
  /** True while her sheet and card leave it out, as they do a mortal's Paradox until she has any. */
  isUnused?(character: Character, value: number): boolean
  /** Stands for its label in a one-line entry. */
  abbreviation?: string
  /**
   * It is a pool of experience, which opens when it is first used. `buysNo` lists the kinds of item that it cannot pay
   * for, and `alsoCalled` the other words that a typed line may put before "XP".
   */
  experience?: { buysNo?: readonly string[]; alsoCalled?: readonly string[] }
  /** Shown in red: gaining it is bad news. */
  debt?: boolean
}

/** A game is a `Feature` with all this besides. A feature that needs a rule from each game adds a slot to this type, with `declare module`. */
export interface Game {
  /** As it is written in calls and in the file. */
  name: string
  title: string
  commands: readonly CommandType[]
  /** What else a spreadsheet may call it, in lower case and without spaces or punctuation. */
  otherTitles?: RegExp
  /** The sheet's lasting fields, which `character.edit` can change. */
  traits: z.ZodRawShape
  /** The sheet's tables whose keys people choose and entries name. See `partName`. */
  namedParts?: readonly string[]
  /** The lists of names that the rows of a table hold, as `[table, list]`. Such a name means something only in its row. */
  namedLists?: readonly (readonly [table: string, list: string])[]
  /** The game's own fields among those that a player may edit from her seat, each with its name in a sentence. */
  playersEdit?: Record<string, string>
  /** For a game whose sheets have Attributes and Abilities. */
  traitRules?: TraitRules
  /** Sheet fields that only say what a pool starts at. */
  opening: z.ZodRawShape
  pools: readonly PoolRule[]
  /** The game's own running state for a new character, kept as `Character.play`. */
  play: object
  /** Whether a retired character can leave memory: true if no rule or list of the game needs her until a command names her. */
  isAtRest(character: Character): boolean
  switches: Switches
  /** For a game whose world has its own months and years. */
  calendar?: GameCalendar
  /** For `dice.roll`, in a game that has plain rolls. */
  plainRoll?: PlainRollRules
  /** Readers of other tools' character files. */
  importers?: readonly Importer[]
  /** Plays a sample campaign. Each call that it yields is answered with the new entry's number. */
  sample(): Generator<RawCall, void, number>
}

export function calendarsOf(games: readonly Game[]): GameCalendar[] {
  return games.flatMap((game) => game.calendar ?? [])
}

export function gameNamed(games: readonly Game[], name: string): Game {
  const game = games.find((candidate) => candidate.name === name)
  if (!game) throw new Error(`The registry lists no game “${name}”.`)
  return game
}
