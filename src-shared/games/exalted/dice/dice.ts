import { z } from 'zod'
import type { Fields } from '@shared/ledger/model/commands'
import type { Thrown } from '@shared/ledger/model/dice'
import { faces, flag, whole } from '@shared/ledger/input/fields'
import { limits } from '@shared/ledger/input/limits'
import { Refusal } from '@shared/ledger/model/refusal'
import { ifAny, sum, term, total, type Sum } from '@shared/ledger/model/sum'
import type { DieMark } from '@shared/ledger/wording/telling'
import type { Decision } from '@shared/ledger/deciding/decision'
import { buySuccess } from '@shared/table/pools/willpower'
import { diceRolled, type RollResult } from '@shared/table/rolls/rolls'
import type { Sorcerer } from '../sheet'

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
export function checkRollFields(roll: Partial<RollFields> | undefined, within = ''): void {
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
export function throwOrTake(decision: Decision, roll: Partial<RollFields>, pool: number): Thrown {
  return roll.successes !== undefined || roll.botch
    ? { faces: [], source: 'typed' }
    : decision.dice(roll, pool)
}

export interface Rolled {
  successes: number
  botch: boolean
}

/** Rolls Intelligence + Occult, or takes the table's total. `source` is what the Willpower is spent on. */
export function rollOccult(
  decision: Decision,
  sorcerer: Sorcerer,
  roll: RollFields,
  {
    purpose,
    source,
    difficulty,
    penalty = [],
  }: { purpose: string; source: string; difficulty?: Sum; penalty?: Sum },
): Rolled {
  if (roll.willpower) buySuccess(decision, sorcerer.id, source)
  const thrown = throwOrTake(decision, roll, total(poolOf(sorcerer, roll.bonusDice, ...penalty)))
  const reading = readRoll(roll)
  decision.emit(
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
