import type { MasteryRules } from '../rules'
import { scaled, sidesOfDie, type Scaled } from '../ratings/scale'
import { results, victories, type Degree, type Level, type Result, type Victory } from '../vocabulary'

export interface Throw {
  rating: number
  die: number
}

export interface Settled extends Throw, Scaled {
  /** What the die says by itself. */
  rolled: Result
  /** Masteries lost against the other side's. */
  cancelled: number
  /** Steps up, from its own masteries. */
  raised: number
  /** Steps down, from the other side's spare bumps. */
  pushed: number
  result: Result
}

export interface Resolution {
  sides: Settled[]
  winner: 0 | 1 | null
  degree: Degree | null
}

export const damageFor: Record<Victory, Level> = {
  marginal: 'hurt',
  minor: 'injured',
  major: 'crippled',
  complete: 'dying',
}

export function readDie(die: number, target: number): Result {
  if (die === 1) return 'crit'
  if (die === sidesOfDie) return 'fumble'
  return die <= target ? 'success' : 'failure'
}

export function stepOf(result: Result): number {
  return results.indexOf(result)
}

/** Reads one side's die, or two sides' against each other. */
export function resolve(throws: readonly Throw[], rules: MasteryRules): Resolution {
  const read = throws.map(({ rating, die }) => ({ rating, die, ...scaled(rating) }))
  const cancelled = read.length > 1 ? Math.min(...read.map(({ masteries }) => masteries)) : 0
  const bumped = read.map((side) => {
    const rolled = readDie(side.die, side.target)
    return {
      ...side,
      rolled,
      cancelled,
      raised: Math.min(side.masteries - cancelled, stepOf('crit') - stepOf(rolled)),
    }
  })
  const sides = bumped.map((side, index): Settled => {
    const other = bumped[1 - index]
    const spare = other && rules.spareBumps ? other.masteries - cancelled - other.raised : 0
    const reached = stepOf(side.rolled) + side.raised
    const pushed = Math.min(spare, reached)
    return { ...side, pushed, result: results[reached - pushed] as Result }
  })

  const [first, second] = sides
  if (!first || !second) return { sides, winner: null, degree: null }
  const lead = stepOf(first.result) - stepOf(second.result)
  if (lead !== 0) return { sides, winner: lead > 0 ? 0 : 1, degree: victories[Math.abs(lead)] as Victory }
  if (first.die === second.die || first.result === 'fumble') return { sides, winner: null, degree: 'tie' }
  const firstIsBetter = rules.betterDie === 'low' ? first.die < second.die : first.die > second.die
  return { sides, winner: firstIsBetter ? 0 : 1, degree: 'marginal' }
}
