import { mapValues, range } from 'es-toolkit'
import { checkAllowed, dryRun } from '@shared/ledger/deciding/decide'
import { defineRead } from '@shared/table/base/declaring/reader'
import { reckon } from '../ratings/reckoning'
import { resolve, type Resolution, type Throw } from '../contests/resolution'
import { campaignRules, type MasteryRules } from '../rules'
import { sidesOfDie } from '../ratings/scale'
import { contestFields } from '../contests/side'
import type { Result, Victory } from '../vocabulary'

export interface ContestOdds {
  /** For each side: its result after bumps, its victories by degree, and those added up. */
  sides: { results: Record<Result, number>; degrees: Record<Victory, number>; wins: number }[]
  tie: number
}

const faces = range(1, sidesOfDie + 1)

/** Counts over every way that the dice can fall: 20 for one side, 400 for two. */
export function contestOdds(ratings: readonly number[], rules: MasteryRules): ContestOdds {
  const falls = ratings.reduce<Throw[][]>(
    (sofar, rating) => sofar.flatMap((fall) => faces.map((die) => [...fall, { rating, die }])),
    [[]],
  )
  const resolutions = falls.map((fall) => resolve(fall, rules))
  const chance = (test: (resolution: Resolution) => boolean): number =>
    resolutions.filter(test).length / resolutions.length
  return {
    sides: ratings.map((_, index) => ({
      results: mapValues({ crit: 0, success: 0, failure: 0, fumble: 0 }, (_, result) =>
        chance(({ sides }) => sides[index]?.result === result),
      ),
      degrees: mapValues({ marginal: 0, minor: 0, major: 0, complete: 0 }, (_, victory) =>
        chance(({ winner, degree }) => winner === index && degree === victory),
      ),
      wins: chance(({ winner }) => winner === index),
    })),
    tie: chance(({ degree }) => degree === 'tie'),
  }
}

export const oddsOfContest = defineRead({
  type: 'odds.contest',
  summary: 'The exact chance of each result and degree. Any `die` is ignored.',
  fields: contestFields,
  players: 'seen',
  answer({ world, registry: { rulebook } }, { sides, override }): ContestOdds {
    const unrolled = sides.map(({ die, ...side }) => side)
    checkAllowed(dryRun(rulebook, world, { type: 'contest.roll', sides: unrolled, override }))
    const ratings = sides.map((side, index) => reckon(world, side, index).rating)
    return contestOdds(ratings, campaignRules(world))
  },
})
