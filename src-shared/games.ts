import { exalted } from './exalted/game'
import { mage } from './mage/game'

/** The registry: one line a game. */
export const games = [
  mage, //
  exalted,
] as const
