import { mage } from './mage/game'

/** The registry: one line a game. */
export const games = [
  mage, //
] as const
