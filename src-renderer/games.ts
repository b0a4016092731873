import type { GameUi } from './game'
import { exalted } from './exalted/game'
import { mage } from './mage/game'
import { mastery } from './mastery/game'

/** The registry: one line a game. */
export const games: readonly GameUi[] = [
  mage, //
  exalted,
  mastery,
]

export function gameUi(name: string | undefined): GameUi | undefined {
  return games.find((game) => game.name === name)
}
