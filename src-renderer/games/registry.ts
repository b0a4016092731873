import type { TableView } from '@shared/table/readers/views/table-reads'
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

export function gamesInUse(table: TableView | undefined): GameUi[] {
  return games.filter(({ name }) => table?.campaign.games.includes(name))
}

/** Those in use that have plain rolls. */
export function rollingGames(table: TableView | undefined): GameUi[] {
  return gamesInUse(table).filter(({ plainRoll }) => plainRoll)
}

/** The games that a new character can belong to: the campaign's, or any while it has none. */
export function gameOptions(inUse: readonly GameUi[]): [name: string, title: string][] {
  return (inUse.length > 0 ? inUse : games).map(({ name, title }) => [name, title])
}

export function gameUi(name: string | undefined): GameUi | undefined {
  return games.find((game) => game.name === name)
}
