import type { Chapter } from '../ledger/rulebook'
import { campaign, rulesChanged, settingsChanged } from './campaign'
import { characterCreated, characterEdited, characters } from './characters'
import {
  advanceTime,
  daysPassed,
  endRound,
  endScene,
  endStory,
  roundEnded,
  sceneEnded,
  storyEnded,
} from './clock'
import { definePool } from './counters'
import { awardExperience, spendExperience } from './experience'
import type { Game } from './game'
import {
  beginNight,
  endNight,
  experienceAwarded,
  latestNight,
  nightBegun,
  nightEnded,
  nights,
} from './nights'
import { addNote, closeNote, noteAdded, noteClosed, notes } from './notes'
import {
  characterRestored,
  characterRetired,
  restoreCharacter,
  restoreWillpower,
  retireCharacter,
} from './party'
import { importParty } from './party-import'
import { plainRolls, rollDice, rollMade } from './plain-roll'
import { adjustPool, checkPoolRange, poolChanged, poolOpened } from './pools'
import { diceRolled } from './rolls'
import { poolChangeAsSeen } from './seen-pools'
import { setCampaign, setRules } from './settings'
import { createCharacter, editCharacter, sheetEditor } from './sheets'

/** What all games share. */
export function tableChapter(games: readonly Game[]): Chapter {
  const editSheet = sheetEditor(games)
  const create = createCharacter(games)
  return {
    kinds: [campaign.kind, characters, plainRolls, notes, nights, latestNight.kind],
    commands: [
      setCampaign(games),
      setRules(games),
      create,
      importParty(create, editSheet),
      editCharacter(editSheet),
      adjustPool(games),
      rollDice(games),
      advanceTime,
      endRound,
      endScene,
      endStory,
      awardExperience,
      spendExperience(editSheet),
      definePool(games),
      retireCharacter,
      restoreCharacter,
      restoreWillpower,
      addNote,
      closeNote,
      beginNight,
      endNight,
    ],
    events: [
      settingsChanged,
      rulesChanged,
      characterCreated,
      characterEdited,
      poolOpened,
      { ...poolChanged, asSeen: poolChangeAsSeen(games) },
      diceRolled,
      rollMade,
      daysPassed,
      roundEnded,
      sceneEnded,
      storyEnded,
      experienceAwarded,
      characterRetired,
      characterRestored,
      noteAdded,
      noteClosed,
      nightBegun,
      nightEnded,
    ],
    reactions: [checkPoolRange(games)],
  }
}
