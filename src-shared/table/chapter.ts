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
import type { Game } from './game'
import { plainRolls, rollDice, rollMade } from './plain-roll'
import { adjustPool, checkPoolRange, poolChanged, poolOpened } from './pools'
import { diceRolled } from './rolls'
import { setCampaign, setRules } from './settings'
import { createCharacter, editCharacter, sheetEditor } from './sheets'

/** What all games share. */
export function tableChapter(games: readonly Game[]): Chapter {
  const editSheet = sheetEditor(games)
  return {
    kinds: [campaign.kind, characters, plainRolls],
    commands: [
      setCampaign(games),
      setRules(games),
      createCharacter(games),
      editCharacter(editSheet),
      adjustPool(games),
      rollDice(games),
      advanceTime,
      endRound,
      endScene,
      endStory,
    ],
    events: [
      settingsChanged,
      rulesChanged,
      characterCreated,
      characterEdited,
      poolOpened,
      poolChanged,
      diceRolled,
      rollMade,
      daysPassed,
      roundEnded,
      sceneEnded,
      storyEnded,
    ],
    reactions: [checkPoolRange(games)],
  }
}
