import { memoize } from 'es-toolkit'
import { z } from 'zod'
import { count, name } from '@shared/ledger/input/fields'
import type { Game } from '../game'

export const sheetFields = z.record(z.string(), z.unknown())

/** What stays on a character's sheet. */
export const lastingSchema = memoize((game: Game): z.ZodObject =>
  z.strictObject({ ...game.traits, player: name.optional() }),
)

/** A new sheet, which also says what the pools start at. */
export const sheetSchema = memoize((game: Game): z.ZodObject =>
  lastingSchema(game).extend({ ...game.opening, xp: count }),
)
