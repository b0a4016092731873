import { exalted } from './exalted/game'
import { mage } from './mage/game'
import { mastery } from './mastery/game'

/** The registry: one line a game. */
export const games = [
  mage, //
  exalted,
  mastery,
] as const
