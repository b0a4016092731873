import { memoize } from 'es-toolkit'
import { z } from 'zod'
import { byName, count, id, name, text } from '@shared/ledger/input/fields'
import type { Fields } from '@shared/ledger/model/commands'
import type { Game } from '../game'
import { wholeAddress } from '../pictures'
import { palette } from '../characters/colours'

export const sheetFields = z.record(z.string(), z.unknown())

const colour = z
  .string()
  .trim()
  .regex(/^(#[\da-f]{3}|#[\da-f]{6}|[a-z]{3,20})$/i, 'must be a colour’s name, or a code such as #1f5c94')
  .describe(`One of ${palette.join(', ')}; or another CSS colour name; or a code such as \`#1f5c94\`.`)

export const pictureAddress = z
  .string()
  .regex(wholeAddress, 'must be the address of one of the campaign’s pictures')
  .describe('`picture:` and the SHA-256 of a picture that the campaign holds.')

/** What a sheet of any game may say of its character. */
const personalFields = {
  player: name.optional(),
  about: text.optional().describe('A description that the players can read.'),
  privateNotes: text.optional().describe('For the Storyteller alone.'),
  colour: colour.optional(),
  portrait: pictureAddress.optional(),
  details: byName(text).unwrap().optional().describe('Any labels, each with a text: Tradition, Concept.'),
  companionOf: id.optional().describe('The character whose familiar, bound demon or other companion she is.'),
}

export type PersonalSheet = Fields<typeof personalFields>

/** What stays on a character's sheet. */
export const lastingSchema = memoize((game: Game): z.ZodObject =>
  z.strictObject({ ...game.traits, ...personalFields }),
)

/** A new sheet, which also says what the pools start at. */
export const sheetSchema = memoize((game: Game): z.ZodObject =>
  lastingSchema(game).extend({ ...game.opening, xp: count }),
)
