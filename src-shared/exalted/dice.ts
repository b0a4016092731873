import { sumBy } from 'es-toolkit'
import { z } from 'zod'
import type { Fields } from '../ledger/commands'
import type { Thrown } from '../ledger/dice'
import { faces, flag, whole } from '../ledger/fields'
import { limits } from '../ledger/limits'
import { Refusal } from '../ledger/refusal'
import { ifAny, sum, term, total, type Sum } from '../ledger/sum'
import type { DieMark } from '../ledger/telling'
import type { Turn } from '../ledger/turn'
import type { PlainRollRules } from '../table/plain-roll'
import { buySuccess } from '../table/pools'
import { diceRolled, type RollResult } from '../table/rolls'
import type { ExaltedRules } from './rules'
import type { Sorcerer } from './sheet'

export const bonusDice = whole(-limits.dice, limits.dice)
  .default(0)
  .describe('Excellencies, stunts and penalties.')

export const rollFields = {
  dice: faces,
  successes: whole(0).optional().describe('In place of `dice`: what they came to, before Willpower.'),
  botch: flag.describe('With a total of no successes: a 1 showed.'),
  bonusDice,
  willpower: flag.describe('Buys one success, which also averts a botch.'),
}
export type RollFields = Fields<typeof rollFields>

export const firstRoll = z.strictObject(rollFields).optional().describe('The first roll, in the same entry.')

/** A roll is its faces or its total, never both. `within` is the path to the roll, with its dot. */
export function checkRollFields(roll: Partial<RollFields> | undefined, within = ''): undefined {
  if (roll?.dice && (roll.successes !== undefined || roll.botch))
    throw new Refusal(
      'input',
      'Give a roll as its dice or as a total of successes, not both.',
      `${within}successes`,
    )
  if (roll?.botch && roll.successes)
    throw new Refusal('input', 'A roll with any successes is not a botch.', `${within}botch`)
}

export type DiceReading = Pick<RollResult, 'marks' | 'goodFaces' | 'successes' | 'botch'>

function markOf(face: number): DieMark {
  return face === 10 ? 'doubled' : face >= 7 ? 'hit' : face === 1 ? 'one' : 'miss'
}

export function readRoll(roll: Partial<RollFields>): DiceReading {
  const marks = (roll.dice ?? []).map(markOf)
  const count = (wanted: DieMark): number => marks.filter((mark) => mark === wanted).length
  const rolled = roll.dice
    ? sum(term('7s, 8s and 9s', count('hit')), ifAny('10s, doubled', 2 * count('doubled')))
    : sum(term('Counted at the table', roll.successes ?? 0))
  const successes = sum(...rolled, ifAny('Willpower', Number(roll.willpower ?? false)))
  const botch = total(successes) === 0 && (roll.botch === true || count('one') > 0)
  return {
    // A 1 takes nothing away, so it stands out only where it makes a botch.
    marks: botch ? marks : marks.map((mark) => (mark === 'one' ? 'miss' : mark)),
    goodFaces: 4,
    successes,
    botch,
  }
}

export function poolOf({ sheet }: Sorcerer, bonus: number, ...others: Sum): Sum {
  return sum(
    term('Intelligence', sheet.intelligence),
    term('Occult', sheet.occult),
    ifAny('Bonus dice', bonus),
    ...others,
  )
}

/** A roll that is given as a total has no faces. */
function throwOrTake(turn: Turn, roll: Partial<RollFields>, pool: number): Thrown {
  return roll.successes !== undefined || roll.botch ? { faces: [], source: 'typed' } : turn.dice(roll, pool)
}

export interface Rolled {
  successes: number
  botch: boolean
}

/** Rolls Intelligence + Occult, or takes the table's total. `source` is what the Willpower is spent on. */
export function rollOccult(
  turn: Turn,
  sorcerer: Sorcerer,
  roll: RollFields,
  {
    purpose,
    source,
    difficulty,
    penalty = [],
  }: { purpose: string; source: string; difficulty?: Sum; penalty?: Sum },
): Rolled {
  if (roll.willpower) buySuccess(turn, sorcerer.id, source)
  const thrown = throwOrTake(turn, roll, total(poolOf(sorcerer, roll.bonusDice, ...penalty)))
  const reading = readRoll(roll)
  turn.emit(
    diceRolled.of(sorcerer.id, {
      game: 'exalted',
      purpose,
      ...thrown,
      ...reading,
      ...(difficulty && { difficulty }),
    }),
  )
  return { successes: total(reading.successes), botch: reading.botch }
}

/** What one roll adds to an extended action. On a last chance, the surplus is halved before it is counted. */
export function progressOf(
  successes: number,
  difficulty: number,
  rule: ExaltedRules['extendedProgress'],
  halved = false,
): Sum {
  if (successes < difficulty) return []
  const surplus = successes - difficulty
  return sum(
    term('Successes', successes),
    rule === 'all' ? undefined : term('Difficulty', -difficulty),
    ifAny('Last chance: surplus halved', halved ? -Math.floor(surplus / 2) : 0),
    rule === 'threshold-plus-one' ? term('For meeting it', 1) : undefined,
  )
}

export interface RollChances {
  /** The chance of each number of successes. A botch is among those of 0. */
  exactly: number[]
  botch: number
}

export function rollChances(pool: number, willpower = false): RollChances {
  if (pool > limits.dice)
    throw new Refusal('input', `A pool of ${pool} is past the limit of ${limits.dice} dice.`, 'bonusDice')
  const dice = Math.max(0, pool)
  let exactly = [1]
  for (let die = 0; die < dice; die++) {
    const before = exactly
    exactly = [...before, 0, 0].map(
      (same, count) => 0.6 * same + 0.3 * (before[count - 1] ?? 0) + 0.1 * (before[count - 2] ?? 0),
    )
  }
  // Every die misses, less the ways in which none of those misses is a 1.
  return willpower ? { exactly: [0, ...exactly], botch: 0 } : { exactly, botch: 0.6 ** dice - 0.5 ** dice }
}

export const plainRoll: PlainRollRules = {
  difficulty: (given = 1) => given,
  needed: (difficulty) => difficulty,
  odds(_, { pool, willpower }, difficulty) {
    const { exactly, botch } = rollChances(pool, willpower)
    return {
      success: Math.min(
        1,
        sumBy(exactly.slice(difficulty), (chance) => chance),
      ),
      botch,
    }
  },
  checkTotal: checkRollFields,
  roll: (turn, roll) => ({ ...throwOrTake(turn, roll, roll.pool), ...readRoll(roll) }),
}
