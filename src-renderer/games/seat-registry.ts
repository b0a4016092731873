import type { SeatGame } from '../players/seat-game'
import { exalted } from './exalted/seat/game'
import { mage } from './mage/seat/game'
import { mastery } from './mastery/seat/game'

/** The registry of the players' bundle: one line a game. */
export const seatGames: readonly SeatGame[] = [
  mage, //
  exalted,
  mastery,
]

export function seatGame(name: string | undefined): SeatGame | undefined {
  return seatGames.find((game) => game.name === name)
}
