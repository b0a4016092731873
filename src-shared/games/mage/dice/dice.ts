import type { Thrown } from '@shared/ledger/model/dice'
import { limits } from '@shared/ledger/input/limits'
import { held, ifAny, sum, term, total, type Sum } from '@shared/ledger/model/sum'
import type { DieMark } from '@shared/ledger/wording/telling'
import type { Decision } from '@shared/ledger/deciding/decision'
import { diceRolled, type RollResult } from '@shared/table/rolls/rolls'
import type { MageRules } from '../rules'

export type DiceRules = Pick<MageRules, 'mageTens' | 'mageOnes' | 'mageBotch' | 'mageWillpower'>

export interface DiceTerms {
  difficulty: number
  /** Hits lost to a Revised threshold. */
  cancel?: number
  specialty?: boolean
  willpower?: boolean
}

export function tensDouble({ specialty }: DiceTerms, rules: DiceRules): boolean {
  return rules.mageTens === 'double' || (rules.mageTens === 'specialty' && specialty === true)
}

function onesSubtract({ specialty }: DiceTerms, rules: DiceRules): boolean {
  return rules.mageOnes === 'subtract' || (rules.mageOnes === 'specialty' && !specialty)
}

/** What a roll comes to, for play and for the odds alike. A doubled 10 is two of the `hits`. */
export function score(
  hits: number,
  ones: number,
  terms: DiceTerms,
  rules: DiceRules,
): { successes: number; botch: boolean } {
  const safe = terms.willpower && rules.mageWillpower === 'safe' ? 1 : 0
  const standing = Math.max(0, hits - (terms.cancel ?? 0)) + (terms.willpower ? 1 - safe : 0)
  const botch = !safe && (rules.mageBotch === 'no-hits' ? ones > 0 && standing === 0 : ones > standing)
  const left = Math.max(0, standing - (onesSubtract(terms, rules) ? ones : 0))
  return { successes: botch ? 0 : left + safe, botch }
}

export function readDice(
  faces: readonly number[],
  terms: DiceTerms,
  rules: DiceRules,
): Omit<RollResult, keyof Thrown> {
  const { difficulty, cancel = 0, willpower } = terms
  const hits = faces.filter((face) => face >= difficulty).length
  const ones = faces.filter((face) => face === 1).length
  const doubled = tensDouble(terms, rules) ? faces.filter((face) => face === 10).length : 0
  const subtracted = onesSubtract(terms, rules) ? ones : 0
  const { successes, botch } = score(hits + doubled, ones, terms, rules)
  const counted = sum(
    term(`Dice at ${difficulty} or more`, hits),
    ifAny('10s, doubled', doubled),
    ifAny('Threshold', -cancel),
    ifAny('1s showing', -subtracted),
    willpower ? term('Willpower', 1) : undefined,
  )
  return {
    marks: marksOf(faces, difficulty, cancel + subtracted, doubled > 0),
    goodFaces: 11 - difficulty,
    successes: held(
      counted,
      total(counted) > successes ? 'Lost to the botch' : 'Dice never go below 0',
      successes,
      successes,
    ),
    botch,
  }
}

/** The lowest hits are the ones drawn as cancelled. A doubled 10 loses its second rim first. */
function marksOf(
  faces: readonly number[],
  difficulty: number,
  cancelled: number,
  tensDouble: boolean,
): DieMark[] {
  const marks = faces.map((face): DieMark => (face >= difficulty ? 'hit' : face === 1 ? 'one' : 'miss'))
  let toCancel = cancelled
  for (const [index, face] of [...faces.entries()].sort(([, one], [, other]) => one - other)) {
    if (face < difficulty) continue
    const worth = tensDouble && face === 10 ? 2 : 1
    const lost = Math.min(worth, toCancel)
    toCancel -= lost
    marks[index] = (['cancelled', 'hit', 'doubled'] as const)[worth - lost] ?? 'hit'
  }
  return marks
}

/** How many faces a roll takes, given those that are showing. */
export function facesWanted(pool: number, faces: readonly number[], rules: DiceRules): number {
  if (rules.mageTens !== 'again') return pool
  return Math.min(limits.dice, pool + faces.filter((face) => face === 10).length)
}

/** Where 10s roll again, the extra faces follow the rest in the same list. */
export function throwDice(
  decision: Decision,
  holder: { dice?: number[] },
  pool: number,
  rules: DiceRules,
): Thrown {
  if (holder.dice) return decision.dice(holder, facesWanted(pool, holder.dice, rules))
  const thrown = decision.dice(holder, pool)
  const { faces } = thrown
  while (faces.length < facesWanted(pool, faces, rules)) faces.push(...decision.dice({}, 1).faces)
  return thrown
}

export interface TraitRoll {
  purpose: string
  pool: number
  difficulty: Sum
  cancel?: number
  rules: DiceRules
}

/** Throws, reads and records one character's roll. */
export function rollTrait(
  decision: Decision,
  character: string,
  holder: { dice?: number[]; willpower?: boolean },
  { purpose, pool, difficulty, cancel, rules }: TraitRoll,
): { dice: number[]; successes: number; botch: boolean } {
  const thrown = throwDice(decision, holder, pool, rules)
  const reading = readDice(
    thrown.faces,
    { difficulty: total(difficulty), cancel, willpower: holder.willpower },
    rules,
  )
  decision.emit(diceRolled.of(character, { game: 'mage', purpose, ...thrown, ...reading, difficulty }))
  return { dice: thrown.faces, successes: total(reading.successes), botch: reading.botch }
}
