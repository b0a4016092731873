import { z } from 'zod'
import type { Decision } from '@shared/ledger/deciding/decision'
import { dicePool, faces, flag, id, name, whole } from '@shared/ledger/input/fields'
import type { Fields } from '@shared/ledger/model/commands'
import type { World } from '@shared/ledger/model/world'
import type { RollResult } from './rolls'

export const plainRollFields = {
  id: id.optional(),
  character: id.optional().describe('Without one, no pool pays for the Willpower.'),
  label: name.optional().describe('What is being rolled: "Perception + Awareness".'),
  pool: dicePool,
  difficulty: whole(0, 100).optional().describe('In Mage, 2 to 10, and 6 unless given.'),
  specialty: flag,
  willpower: flag,
  dice: faces,
  successes: whole(0)
    .optional()
    .describe('In Exalted, in place of `dice`: what they came to, before Willpower.'),
  botch: z.boolean().optional().describe('With a total of no successes: a 1 showed.'),
}

export type PlainRoll = Fields<typeof plainRollFields>

export interface PlainRollRules {
  /** The difficulty to store: the game's default for none, an input refusal for one that the game has no use for. */
  difficulty(given: number | undefined): number
  /** The successes that count as succeeding. */
  needed(difficulty: number): number
  /** The exact chances, from 0 to 1, under the campaign's switches. */
  odds(
    world: World,
    roll: Pick<PlainRoll, 'pool' | 'specialty' | 'willpower'>,
    difficulty: number,
  ): { success: number; botch: number }
  /** Only in a game whose rolls can be given as a total: an input refusal for one that makes no sense. */
  checkTotal?(roll: PlainRoll): void
  roll(decision: Decision, roll: PlainRoll, difficulty: number): RollResult
}
