import type { Sender } from '@shared/ledger/deciding/command-sight'
import { changesBetween } from '@shared/ledger/model/patch'
import { listed } from '@shared/ledger/wording/words'
import { checkSeatMayEdit } from '../campaign/seat-rules'
import { gameNamed, type Game } from '../game'
import { patchedSheet } from '../traits/trait-edits'
import { characters } from '../characters/characters'
import type { SheetEdit } from './sheet-events'

declare module '../characters/characters' {
  interface CharacterParts {
    /** True from her arrival until her first game night or XP award. Meanwhile her player may edit her ratings. */
    beingBuilt?: boolean
  }
}

declare module '../game' {
  interface Game {
    /** The game's own fields that a player may also edit while her character is being built. */
    playersBuild?: readonly string[]
  }
}

/** What a player may always edit in any game, each with its name in a sentence. */
const inAnyGame = { rolls: 'saved rolls', details: 'details', about: 'description' }

const builtInAnyGame = ['traits', 'traitKinds', 'specialties']

interface Edit extends SheetEdit {
  character: string
  keep?: object
}

/** Refuses an edit that a player may not make from her seat. */
export function checkSeatEdit(games: readonly Game[], seat: Sender, edit: Edit): void {
  const { character, sheet, name, npc, hideNumbers, offStage, keep } = edit
  seat.own(character)
  checkSeatMayEdit(seat)
  // A trait named Arete writes the field of that name, so the patch is judged by what it changes as well.
  const { game, sheet: before, beingBuilt, name: her } = seat.see(characters, character)
  const { traitRules, playersEdit, playersBuild = [] } = gameNamed(games, game)
  const editable = { ...playersEdit, ...inAnyGame }
  const after = patchedSheet(traitRules, { ...before }, { ...sheet })
  const fields = Object.keys({ ...sheet, ...changesBetween(before, after) })
  const others = fields.filter((field) => !Object.hasOwn(editable, field))
  const always = listed(Object.values(editable))
  seat.only(
    [name, npc, hideNumbers, offStage, keep].every((field) => field === undefined) &&
      others.every((field) => [...builtInAnyGame, ...playersBuild].includes(field)),
    beingBuilt
      ? `A player can build her character and change her ${always}. The rest is the Storyteller’s.`
      : `A player can change her ${always}, and no more.`,
  )
  seat.only(
    beingBuilt || others.length === 0,
    `${her} is built, so that takes XP. Ask for the raise, and the Storyteller can grant it.`,
  )
}
