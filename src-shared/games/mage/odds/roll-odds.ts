import { score, type DiceTerms } from '../dice/dice'
import type { MageRules } from '../rules'

export interface RollChances {
  /** The chance of each number of successes, with no botch. */
  successes: number[]
  botch: number
}

/** Far below what a double can add to a chance near 1. */
export const negligible = 1e-20

/** The chance of each count, from 0 to `trials`. */
function binomial(trials: number, chance: number): number[] {
  let ways = 1
  return Array.from({ length: trials + 1 }, (_, count) => {
    if (count > 0) ways *= (trials - count + 1) / count
    return ways * chance ** count * (1 - chance) ** (trials - count)
  })
}

/** The chance of each count of 10s, where every 10 rolls again. The tail is cut where a double can no longer hold it. */
function runsOfTens(pool: number): number[] {
  const chances = [0.9 ** pool]
  for (let tens = 1, chance = 0.9 ** pool; chance > 1e-18; tens++) {
    chance *= (0.1 * (pool + tens - 1)) / tens
    chances.push(chance)
  }
  return chances
}

/** Counts the 10s, then the 1s among the other dice, then the hits among what is left. */
export function rollChances(pool: number, terms: DiceTerms, rules: MageRules): RollChances {
  const again = rules.mageTens === 'again'
  const tenCounts = again ? runsOfTens(pool) : binomial(pool, 0.1)
  const hitCounts = Array.from({ length: pool + 1 }, (_, dice) => binomial(dice, (10 - terms.difficulty) / 8))
  const chances = { successes: new Array<number>(pool + 2 * tenCounts.length + 1).fill(0), botch: 0 }
  tenCounts.forEach((ofTens, tens) => {
    // A die that is rolled again always ends on some other face.
    const others = again ? pool : pool - tens
    binomial(others, 1 / 9).forEach((ofOnes, ones) => {
      if (ofTens * ofOnes < negligible) return
      hitCounts[others - ones]?.forEach((ofHits, hits) => {
        const chance = ofTens * ofOnes * ofHits
        const { successes, botch } = score({ hits: hits + tens, tens, ones }, terms, rules)
        if (botch) chances.botch += chance
        else chances.successes[successes] = (chances.successes[successes] ?? 0) + chance
      })
    })
  })
  return {
    ...chances,
    successes: chances.successes.slice(0, chances.successes.findLastIndex(Boolean) + 1 || 1),
  }
}
