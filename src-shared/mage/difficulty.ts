import { held, ifAny, sum, term, total, type Sum } from '../ledger/sum'
import type { MageRules } from './rules'
import { highestSphere, mannerNames, type Manner, type Spheres } from './spheres'

const mannerBase: Record<Manner, number> = { coincidental: 3, vulgar: 4, witnessed: 5 }
const modifierLimit = 3

export interface Attempt {
  spheres: Spheres
  manner: Manner
  modifiers: Sum
  /** Spent on this roll. */
  quintessence: number
  /** The successes of each earlier roll. A botch has none. */
  earlier: readonly number[]
}

export interface Difficulty {
  terms: Sum
  /** Hits that a Revised threshold takes from this roll. */
  cancel: number
}

export function castDifficulty(attempt: Attempt, rules: MageRules): Difficulty {
  const { name, level } = highestSphere(attempt.spheres)
  const base = sum(term(name, level), term(mannerNames[attempt.manner], mannerBase[attempt.manner]))
  const modifiers = sum(...attempt.modifiers, ifAny('Quintessence', -attempt.quintessence))
  const adjusted = held(
    [...base, ...held(modifiers, 'Held to the limit of 3', -modifierLimit, modifierLimit)],
    'Never below 3',
    3,
  )

  if (rules.mage === 'revised') {
    // The threshold is counted before the limit of 3.
    const cancel = Math.max(0, total(base) + total(modifiers) - 9)
    return { terms: held(adjusted, 'Rolled at 9', cancel > 0 ? 9 : 0, 9), cancel }
  }
  const extension = ifAny('Extended roll', Math.min(1, attempt.earlier.length))
  const setbacks = ifAny(
    'Earlier failed rolls',
    attempt.earlier.filter((successes) => successes === 0).length,
  )
  return { terms: held(sum(...adjusted, extension, setbacks), 'Never above 10', 0, 10), cancel: 0 }
}
