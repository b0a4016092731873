import { sum as addUp } from 'es-toolkit'
import { Refusal } from '@shared/ledger/model/refusal'
import type { PlainRollRules } from '@shared/table/rolls/plain-roll-rules'
import { readDice, throwDice } from './dice'
import { rollChances } from '../odds/roll-odds'
import { campaignRules } from '../rules'

export const plainRoll: PlainRollRules = {
  difficulty(given = 6) {
    if (given >= 2 && given <= 10) return given
    throw new Refusal('input', `A difficulty in Mage is from 2 to 10, not ${given}.`, 'difficulty')
  },
  needed: () => 1,
  odds(world, { pool, specialty, willpower }, difficulty) {
    const { successes, botch } = rollChances(pool, { difficulty, specialty, willpower }, campaignRules(world))
    return { success: Math.min(1, addUp(successes.slice(1))), botch }
  },
  roll(decision, roll, difficulty) {
    const rules = campaignRules(decision.world)
    const thrown = throwDice(decision, roll, roll.pool, rules)
    return { ...thrown, ...readDice(thrown.faces, { ...roll, difficulty }, rules) }
  },
}
