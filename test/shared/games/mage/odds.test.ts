import { expect, test } from 'vitest'
import { registry } from '@shared/contract'
import { State } from '@shared/ledger/model/state'
import { decide } from '@shared/ledger/deciding/decide'
import type { World } from '@shared/ledger/model/world'
import { castOdds } from '@shared/games/mage/odds/cast-odds'
import { casts } from '@shared/games/mage/casting/casts'
import { agenda } from '@shared/games/mage/pending'
import { Chooser } from '../../../support/chooser'
import { ana, beginsWard, ends, mage, rolls } from '../../../support/mages'
import { given } from '../../../support/table'

const { rulebook } = registry
const asks = (fields = {}) => ({ ...beginsWard(fields), type: 'odds.cast' })

function played(world: World, call, roller?): World {
  return decide(
    rulebook,
    world,
    { command: rulebook.parse(call), rolled: [], revision: rulebook.revision },
    roller,
  ).world
}

function worldAfter(...calls: object[]): World {
  return calls.reduce<World>(
    (world, call) => played(world, call),
    new State(rulebook, () => undefined).storyteller,
  )
}

test('three dice at 6 succeed 74 times in 100, and botch unless a die hits or none shows a 1', async () => {
  expect(await (await given()).view({ type: 'odds.roll', game: 'mage', pool: 3 })).toMatchObject({
    success: expect.closeTo(0.125 + 3 * 0.25 * 0.5 + 3 * 0.5 * 0.16, 12),
    botch: expect.closeTo(0.5 ** 3 - 0.4 ** 3, 12),
  })
})

test('the agenda holds the next bleed and each expiry', () => {
  const days = { type: 'time.advance', days: 3 }
  const world = worldAfter(
    mage('ana', 'Ana', { paradox: 2 }),
    days,
    beginsWard({ duration: 3, needed: 1 }),
    rolls(9, 9, 9),
  )
  expect(agenda(world)).toMatchObject([
    { day: 7, title: 'Ana’s Paradox bleeds' },
    { day: 33, title: 'Ward the door ends' },
  ])
})

const equal = { participants: [{ character: 'ben', role: 'equal' }] }

test.each([
  [{}, { needed: 4 }],
  [{}, { needed: 4, participants: [{ character: 'ben', role: 'assistant' }], cult: 1 }],
  [{ equalsOwnRolls: true }, { needed: 5, ...equal }],
  [{ mage: 'revised' }, { needed: 2, manner: 'witnessed', modifiers: [{ label: 'Distracted', value: 2 }] }],
  [
    { mageTens: 'again', mageBotch: 'more-ones', extensionInsideLimit: true },
    { needed: 4, ...equal },
  ],
])(
  'under %j the odds of %j match seeded play',
  (rules, fields: any) => {
    const setup = [{ type: 'rules.set', rules }, ana, mage('ben', 'Ben', { arete: 4 }), beginsWard(fields)]
    const begun = worldAfter(...setup)
    const luck = new Chooser(7)
    const trials = 3000
    const seen = { succeeded: 0, failed: 0, botched: 0, paradox: 0 }
    for (let trial = 0; trial < trials; trial++) {
      let world = begun
      const cast = () => world.need(casts, 'ward')
      for (let made = 0; made < 4 && cast().status === 'open'; made++) {
        const character = fields.participants === equal.participants && made % 2 ? 'ben' : 'ana'
        world = played(world, { type: 'cast.roll', cast: 'ward', character }, (sides) => luck.int(1, sides))
      }
      if (cast().status !== 'succeeded') world = played(world, ends)
      seen[cast().status] += 1 / trials
      seen.paradox += cast().paradox / trials
    }
    const odds = castOdds(begun, begun.need(casts, 'ward'), 4).odds.at(-1)
    for (const key of ['succeeded', 'failed', 'botched'])
      expect(Math.abs(odds[key] - seen[key]), key).toBeLessThan(0.03)
    expect(Math.abs(odds.paradox - seen.paradox)).toBeLessThan(0.15)
  },
  60_000,
)

test('one die at 7, then at 9, within a limit of two rolls', async () => {
  const table = await given(mage('ana', 'Ana', { arete: 1, willpower: 1 }))
  expect(await table.view(asks({ rolls: 50 }))).toEqual({
    succeeded: expect.closeTo(0.4 + 0.5 * 0.2, 12),
    botched: expect.closeTo(0.1 + 0.5 * 0.1, 12),
    failed: expect.closeTo(0.5 * 0.7, 12),
    paradox: expect.closeTo(0.85 + 0.1 * 4 + 0.05 * 5, 12),
  })
})

test('the odds refuse what beginning would', async () => {
  const table = await given(ana)
  expect(await table.refusal(asks({ spheres: { time: 1 } }))).toMatchObject({ code: 'rule' })
  expect(await table.refusal(asks({ character: 'nobody' }))).toMatchObject({ code: 'state' })
  expect(await table.refusal(asks({ damage: true, duration: 1 }))).toMatchObject({ code: 'input' })
})

test('the next roll shows what a point would buy, and what the limit wastes', async () => {
  const table = await given(
    mage('ana', 'Ana', { arete: 1, quintessence: 3 }),
    beginsWard({ needed: 2, modifiers: [{ label: 'Node', value: -2 }] }),
    rolls(9),
  )
  const next = { type: 'cast.next', cast: 'ward' }
  const { odds, buys } = await table.view(next)
  expect(odds[0].succeeded).toBeCloseTo(0.5)
  expect(buys).toEqual({ willpower: expect.closeTo(0.5), quintessence: expect.closeTo(0.1) })
  expect((await table.view({ ...next, quintessence: 3 })).reminders).toEqual([
    expect.stringMatching(/^2 Quintessence would be wasted/),
  ])
})
