import { difference, range } from 'es-toolkit'
import { limits } from '@shared/ledger/input/limits'
import { Refusal } from '@shared/ledger/model/refusal'
import { total } from '@shared/ledger/model/sum'
import type { Chances } from '@shared/table/rolls/plain/plain-roll-rules'
import type { RollTerms } from '@shared/table/rolls/roll-fields'
import { addedSuccesses, worthOf } from '../dice/tricks'

/** A die that is rolled again until some faces cease is as likely to end on any one of the rest. */
export function rollChances(pool: number, roll: RollTerms = {}): Chances {
  if (pool > limits.dice)
    throw new Refusal('input', `A pool of ${pool} is past the limit of ${limits.dice} dice.`, 'bonusDice')
  const dice = Math.max(0, pool)
  const finals = difference(range(1, 11), roll.reroll ?? [])
  const share = (isCounted: (face: number) => boolean): number =>
    finals.filter(isCounted).length / finals.length
  const [miss = 0, single = 0, double = 0] = [0, 1, 2].map((worth) =>
    share((face) => worthOf(face, roll) === worth),
  )
  let exactly = [1]
  for (let die = 0; die < dice; die++) {
    const before = exactly
    exactly = [...before, 0, 0].map(
      (same, count) => miss * same + single * (before[count - 1] ?? 0) + double * (before[count - 2] ?? 0),
    )
  }
  const added = total(addedSuccesses(roll))
  // Every die misses, less the ways in which none of those misses is a 1.
  const botch = miss ** dice - share((face) => face > 1 && worthOf(face, roll) === 0) ** dice
  return {
    exactly: [...Array<number>(added).fill(0), ...exactly],
    botch: added > 0 || roll.kind === 'damage' ? 0 : botch,
  }
}
