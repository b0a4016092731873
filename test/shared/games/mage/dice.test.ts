import { describe, expect, test } from 'vitest'
import { total } from '@shared/ledger/model/sum'
import { readDice } from '@shared/games/mage/dice/dice'
import { rollChances } from '@shared/games/mage/odds/roll-odds'
import { readRules } from '@shared/games/mage/rules'
import { ana, beginsWard, rolls } from '../../../support/mages'
import { given, newTable } from '../../../support/table'

function* everyRoll(pool: number): Generator<number[]> {
  for (let index = 0; index < 10 ** pool; index++)
    yield [...String(index).padStart(pool, '0')].map((digit) => Number(digit) + 1)
}

const sets = (rules) => ({ type: 'rules.set', rules })

test.each([1, 2, 3, 4, 5])(
  'every roll of %i dice reads as the rulings say',
  (pool) => {
    const rules = readRules({})
    const wrong = []
    for (const terms of [
      { difficulty: 6, cancel: 0, willpower: false },
      { difficulty: 9, cancel: 1, willpower: false },
      { difficulty: 4, cancel: 0, willpower: true },
    ]) {
      for (const faces of everyRoll(pool)) {
        const hits = faces.filter((face) => face >= terms.difficulty).length
        const ones = faces.filter((face) => face === 1).length
        const successes = Math.max(0, hits - terms.cancel - ones) + Number(terms.willpower)
        const botch = !terms.willpower && ones > 0 && hits <= terms.cancel
        const read = readDice(faces, terms, rules)
        if (total(read.successes) !== successes || read.botch !== botch) wrong.push({ faces, terms })
      }
    }
    expect(wrong).toEqual([])
  },
  60_000,
)

test.each([
  [{ mageTens: 'plain' }, { dice: [10, 10, 2], specialty: true }, 2, false],
  [{ mageTens: 'double' }, { dice: [10, 7, 2] }, 3, false],
  [{ mageTens: 'again' }, { dice: [10, 7, 2, 10, 6] }, 4, false],
  [{ mageOnes: 'ignore' }, { dice: [9, 1, 1] }, 1, false],
  [{ mageOnes: 'ignore' }, { dice: [2, 1, 1] }, 0, true],
  [{ mageOnes: 'specialty' }, { dice: [9, 8, 1] }, 1, false],
  [{ mageOnes: 'specialty' }, { dice: [9, 8, 1], specialty: true }, 2, false],
  [{ mageBotch: 'more-ones' }, { dice: [9, 1, 1] }, 0, true],
  [{ mageBotch: 'more-ones' }, { dice: [9, 1, 2] }, 0, false],
  [{ mageWillpower: 'cancellable' }, { dice: [2, 1, 2], willpower: true }, 0, false],
])('under %j, %j is %i', async (rules, roll, successes, botch) => {
  const table = await given(sets(rules))
  expect(await table.view({ type: 'dice.roll', game: 'mage', pool: 3, ...roll })).toMatchObject({
    successes,
    botch,
  })
})

test('where 10s roll again, the app rolls the extra dice and a typed roll must bring them', async () => {
  const faces = [10, 7, 2, 10, 8]
  const table = await newTable({ roller: () => faces.shift() })
  await table.play(sets({ mageTens: 'again' }), ana, beginsWard({ needed: 9 }))
  expect(await table.refusal(rolls(10, 7, 2))).toMatchObject({ code: 'rule' })
  expect((await table.view({ type: 'cast.roll', cast: 'ward' })).rolls).toMatchObject([
    { dice: [10, 7, 2, 10, 8], successes: 4 },
  ])
})

describe('the odds of one roll', () => {
  const mixes = ['plain', 'specialty', 'double'].flatMap((mageTens) =>
    ['subtract', 'ignore', 'specialty'].flatMap((mageOnes) =>
      ['no-hits', 'more-ones'].flatMap((mageBotch) =>
        ['safe', 'cancellable'].map((mageWillpower) => ({ mageTens, mageOnes, mageBotch, mageWillpower })),
      ),
    ),
  )

  test.each(mixes)('match a count of every roll under %j', (set) => {
    const rules = readRules(set)
    for (const terms of [
      { difficulty: 6, specialty: true },
      { difficulty: 10, willpower: true },
      { difficulty: 9, cancel: 1 },
    ]) {
      const counts = {}
      for (const faces of everyRoll(3)) {
        const read = readDice(faces, terms, rules)
        const key = read.botch ? 'botch' : total(read.successes)
        counts[key] = (counts[key] ?? 0) + 1
      }
      const { successes, botch } = rollChances(3, terms, rules)
      for (const [key, chance] of Object.entries({ ...successes, botch }))
        expect(chance).toBeCloseTo((counts[key] ?? 0) / 1000, 12)
    }
  })

  test('follow a 10 however often it rolls again', () => {
    const rules = readRules({ mageTens: 'again' })
    // One success is a 6 to 9, a 10 and then a miss, or two 10s and then a 1.
    expect(rollChances(1, { difficulty: 6 }, rules).successes[1]).toBeCloseTo(
      0.4 + 0.1 * 0.4 + 0.01 * 0.1,
      12,
    )
    const { successes, botch } = rollChances(30, { difficulty: 6 }, rules)
    expect(successes.reduce((sum, chance) => sum + chance, botch)).toBeCloseTo(1, 12)
  })
})
