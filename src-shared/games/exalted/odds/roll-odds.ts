import { limits } from '@shared/ledger/input/limits'
import { Refusal } from '@shared/ledger/model/refusal'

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
