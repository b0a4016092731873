import { z } from 'zod'
import { defineCommand } from '@shared/ledger/deciding/command-types'
import type { Decision } from '@shared/ledger/deciding/decision'
import { flag, id } from '@shared/ledger/input/fields'
import { say } from '@shared/ledger/wording/telling'
import { characters, type Character } from '../characters/characters'
import { partyAndCompanions } from '../characters/party'
import { gameNamed, type Game, type PoolRule } from '../game'
import { changePool, poolValue } from './pools'

const pool = 'willpower'

type Willed = Character<{ willpower: number }>

/** The pool of a game that has Willpower. It starts at the sheet's rating, and only its maximum differs by game. */
export function willpowerPool(max: (character: Willed) => number): PoolRule {
  return {
    name: pool,
    label: 'Willpower',
    abbreviation: 'wp',
    start: (sheet: { willpower: number; currentWillpower?: number }) =>
      sheet.currentWillpower ?? sheet.willpower,
    rating: ({ sheet }: Willed) => sheet.willpower,
    max,
  }
}

/** Spends the Willpower that buys a roll one success, or whatever a house rule `buys`. `source` is what it is spent on. */
export function buySuccess(decision: Decision, character: string, source?: string, buys = 'a success'): void {
  changePool(decision, character, { pool, by: -1, reason: `Bought ${buys}`, ...(source && { source }) })
}

/** How far her Willpower is below its rating. It is 0 in a game that has none. */
export function willpowerLacking(games: readonly Game[], character: Character): number {
  const rule = gameNamed(games, character.game).pools.find(({ name }) => name === pool)
  return rule?.rating ? Math.max(0, rule.rating(character) - poolValue(character, pool)) : 0
}

export function restoreWillpower(games: readonly Game[]) {
  return defineCommand({
    type: 'willpower.restore',
    summary: 'Restores the whole party’s Willpower, up to each one’s rating.',
    fields: {
      full: flag.describe('In full, rather than by a point.'),
      party: z.array(id).optional().describe('Recorded by the app: who was in the party.'),
    },
    meant: { party: () => null },
    players: { hear: 'whole', outline: 'whole', maySend: false },
    decide(decision, command) {
      const { world } = decision
      const { full } = command
      const party = decision.meant(command, 'party', () => partyAndCompanions(world).map(({ id }) => id))
      for (const character of party.flatMap((id) => world.find(characters, id) ?? [])) {
        const lacking = willpowerLacking(games, character)
        if (lacking > 0)
          changePool(decision, character.id, { pool, by: full ? lacking : 1, reason: 'Restored' })
      }
    },
    tell: ({ full }) => ({ sentence: say`The party regains ${full ? 'all its' : 'a point of'} Willpower.` }),
  })
}
