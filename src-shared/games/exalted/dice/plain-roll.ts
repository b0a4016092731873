import { sum as addUp } from 'es-toolkit'
import type { PlainRollRules } from '@shared/table/rolls/plain-roll-rules'
import { checkRollFields, readRoll, throwOrTake } from './dice'
import { rollChances } from '../odds/roll-odds'

export const plainRoll: PlainRollRules = {
  difficulty: (given = 1) => given,
  needed: (difficulty) => difficulty,
  odds(_, { pool, willpower }, difficulty) {
    const { exactly, botch } = rollChances(pool, willpower)
    return { success: Math.min(1, addUp(exactly.slice(difficulty))), botch }
  },
  checkTotal: checkRollFields,
  roll: (decision, roll) => ({ ...throwOrTake(decision, roll, roll.pool), ...readRoll(roll) }),
}
