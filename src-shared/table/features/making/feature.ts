import { id } from '@shared/ledger/input/fields'
import { validate } from '@shared/ledger/input/validation'
import { lastingSchema, sheetFields } from '@shared/table/base/sheets/sheet-schemas'
import { patchedSheet } from '@shared/table/base/traits/trait-edits'
import { characters } from '@shared/table/base/characters/characters'
import { defineRead } from '@shared/table/base/declaring/reader'
import { defineFeature } from '@shared/table/base/feature'
import { gameNamed } from '@shared/table/base/game'
import { beforeExperience } from './before-experience'
import { buildingFolds, buildingSet, finishCharacter, reopenCharacter } from './building'
import type { CreationTally, Making } from './tally'

declare module '@shared/table/base/game' {
  interface Game {
    /** What a new character has spent and has left. Undefined for a kind of character that it has no budgets for. */
    tally?(making: Making): CreationTally | undefined
  }
}

declare module '@shared/table/base/characters/character-view' {
  interface CharacterViewParts {
    beingBuilt?: boolean
  }
}

const showTally = defineRead({
  type: 'sheet.tally',
  summary:
    'What a character’s making has spent and has left, without what XP bought. There is no `tally` for a kind of character that has no budgets.',
  fields: {
    character: id,
    sheet: sheetFields.optional().describe('A JSON merge patch, to tally the sheet as it would leave it.'),
  },
  players: 'seen',
  answer(reader, fields): { tally?: CreationTally } {
    const saved = reader.world.need(characters, fields.character)
    const game = gameNamed(reader.registry.games, saved.game)
    const patched = fields.sheet && patchedSheet(game.traitRules, { ...saved.sheet }, fields.sheet)
    const character = patched
      ? { ...saved, sheet: validate(lastingSchema(game), patched, ['sheet'], saved.sheet) }
      : saved
    return { tally: game.traitRules && game.tally?.(beforeExperience(reader, game.traitRules, character)) }
  },
})

export const making = defineFeature({
  name: 'making',
  commands: [finishCharacter, reopenCharacter],
  events: [buildingSet],
  folds: ({ games }) => buildingFolds(games),
  reads: [showTally],
  viewCharacter: ({ beingBuilt = false }) => ({ beingBuilt }),
})
