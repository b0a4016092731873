import { expect, test } from 'vitest'
import { registry } from '@shared/contract'
import { rollChances } from '@shared/games/exalted/odds/roll-odds'
import { decide } from '@shared/ledger/deciding/decide'
import { State } from '@shared/ledger/model/state'
import { Chooser } from '../../../support/chooser'
import { given } from '../../../support/table'
import { endRound, jade, onWell, rules, shapes, skiff, sorcerer, well } from '../../../support/sorcerers'

const faces = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
const throws = (dice: number): number[][] =>
  dice === 0 ? [[]] : throws(dice - 1).flatMap((rest) => faces.map((face) => [face, ...rest]))
const worth = (dice: number[]) =>
  dice.filter((face) => face >= 7).length + dice.filter((face) => face === 10).length
const share = (all: number[][], holds: (dice: number[]) => boolean) => all.filter(holds).length / all.length

test.each([0, 1, 2, 3, 4])('one roll of %i dice matches enumeration', (pool) => {
  const all = throws(pool)
  const { exactly, botch } = rollChances(pool)
  expect(exactly).toHaveLength(2 * pool + 1)
  exactly.forEach((chance, count) =>
    expect(chance).toBeCloseTo(
      share(all, (dice) => worth(dice) === count),
      12,
    ),
  )
  expect(botch).toBeCloseTo(
    share(all, (dice) => worth(dice) === 0 && dice.includes(1)),
    12,
  )
})

test('a working of one die a roll matches enumeration', async () => {
  const table = await given(sorcerer('jade', { intelligence: 1, occult: 0 }))
  const { complete } = await table.view(well({ type: 'odds.working', ambition: 1, finesse: 1 }))
  expect(complete).toBeCloseTo(
    share(throws(5), (dice) => worth(dice) >= 5),
    12,
  )
})

test.each([
  ['threshold-plus-one', 0.17],
  ['threshold', 0.03],
  ['all', 0.8],
])('ten dice at Finesse 3 reach 20 under %s with chance %d', async (extendedProgress, chance) => {
  const table = await given(jade, rules({ extendedProgress }))
  expect((await table.view(well({ type: 'odds.working', ambition: 3, bonusDice: 4 }))).complete).toBeCloseTo(
    chance,
    2,
  )
})

test('the odds refuse what beginning would, and the planner’s cells agree with them', async () => {
  const table = await given(jade)
  expect(await table.refusal(well({ type: 'odds.working', circle: 'solar', ambition: 3 }))).toMatchObject({
    code: 'rule',
  })
  const means = [
    { kind: 'ability', rolls: 2 },
    { kind: 'extra-time', rolls: 1 },
  ]
  const { rows } = await table.view(well({ type: 'working.plan', id: undefined, means }))
  expect(rows.map(({ longest }) => longest)).toEqual(['5 weeks', '7 weeks', '8 months'])
  expect(rows[1].odds[5]).toMatchObject(
    await table.view(well({ type: 'odds.working', finesse: 5, means: means.slice(0, 1) })),
  )
})

const games = 1200
/** Four standard errors at worst. */
const tolerance = 2 / Math.sqrt(games)

/** Decides `setup` and then `calls` with seeded dice, many times over. Returns how the subject stood after each call, stopping once it has ended. */
function playOut(setup: object[], calls: object[], id: string): string[][] {
  const luck = new Chooser(5)
  const played = (world, call) =>
    decide(
      registry.rulebook,
      world,
      { command: registry.rulebook.parse(call), rolled: [], revision: registry.rulebook.revision },
      (sides) => luck.int(1, sides),
    ).world
  const start = setup.reduce(played, new State(registry.rulebook, () => undefined).storyteller)
  return Array.from({ length: games }, () => {
    let world: any = start
    return calls.map((call) => {
      if (['open', 'shaping'].includes(world.any(id).status)) world = played(world, call)
      return world.any(id).status
    })
  })
}
const rate = (played: string[][], step: number, ...statuses: string[]) =>
  played.filter((game) => statuses.includes(game.at(step))).length / games

const beyond = well({ circle: 'celestial', ambition: 1, finesse: 1, opening: { progress: 22 } })
const lastChance = [
  well({ finesse: 1, means: [{ kind: 'spell' }], opening: { progress: 7, rollsMade: 5 } }),
  onWell('loseMeans', { kind: 'spell' }),
]

test.each([
  ['beyond her circle', [beyond], -2],
  ['beyond her circle, by the house rules', [rules({ workings: 'house' }), beyond], -2],
  ['counting only the surplus', [rules({ extendedProgress: 'threshold' }), well({ ambition: 1 })], 1],
  ['on a last chance', lastChance, 2],
  ['on a last chance, counting every success', [rules({ extendedProgress: 'all' }), ...lastChance], 2],
])('a working’s chance from here matches seeded play: %s', async (_, setup, bonusDice) => {
  const { odds } = await (await given(jade, ...setup)).view(onWell('next', { bonusDice }))
  const played = playOut([jade, ...setup], Array(5).fill(onWell('roll', { bonusDice })), 'well')
  expect(Math.abs(rate(played, -1, 'awaiting-xp', 'complete') - odds.complete)).toBeLessThan(tolerance)
  expect(Math.abs(rate(played, -1, 'ruined') - odds.ruined)).toBeLessThan(tolerance)
})

test('the chance of casting by each round matches seeded play, fading and all', async () => {
  const setup = [jade, skiff({ motes: 6 }), shapes(4), endRound]
  const { castBy } = await (await given(...setup)).view({ type: 'spell.next', spell: 'skiff', bonusDice: -4 })
  const played = playOut(
    setup,
    castBy.flatMap(() => [{ type: 'spell.shape', spell: 'skiff', bonusDice: -4 }, endRound]),
    'skiff',
  )
  // Two dice fall short of two successes when both miss, or when one misses and the other is no 10.
  expect(castBy[0]).toBeCloseTo(1 - 0.36 - 0.36, 12)
  castBy.forEach((chance, round) =>
    expect(Math.abs(rate(played, 2 * round, 'cast') - chance)).toBeLessThan(tolerance),
  )
})
