import { expect, test } from 'vitest'
import { total } from '@shared/ledger/model/sum'
import { recapOf } from '../../../support/recap'
import { jade, onWell, rules, skiff, sorcerer, well, works } from '../../../support/sorcerers'
import { given } from '../../../support/table'
import { expectCalls } from '../../../support/typed-lines'

const solar = sorcerer('jade', { exalt: 'solar', intelligence: 5, occult: 5 })
const insight = {
  type: 'item.add',
  id: 'insight',
  character: 'jade',
  kind: 'charm',
  name: 'Long Insight',
  cost: { motes: 4, willpower: 1 },
  tricks: { doubles: 9 },
}
const spring = (fields = {}) => well({ ambition: 3, ...fields })

/** The chance of 20 progress in five rolls at difficulty 3, by multiplying out polynomials. `die` is what each face is worth. */
function chanceOf(dice: number, added: number, die: number[]) {
  const times = (one: number[], other: number[]) => {
    const product = Array(one.length + other.length - 1).fill(0)
    one.forEach((a, i) => other.forEach((b, j) => (product[i + j] += a * b)))
    return product
  }
  const power = (terms: number[], count: number) => Array(count).fill(terms).reduce(times)
  const worths = [0, 1, 2].map((worth) => die.filter((face) => face === worth).length / die.length)
  const gains = Array(2 * dice + added).fill(0)
  power(worths, dice).forEach((chance, hits) => (gains[Math.max(0, hits + added - 2)] += chance))
  return power(gains, 5)
    .slice(20)
    .reduce((sum, chance) => sum + chance)
}
const usual = [0, 0, 0, 0, 0, 0, 1, 1, 1, 2]
const nines = [0, 0, 0, 0, 0, 0, 1, 1, 2, 2]

test.each([
  [{}, 10, 0, usual],
  [{ willpower: true }, 10, 1, usual],
  [{ stunt: 1, specialty: true }, 13, 0, usual],
  [{ stunt: 2, bonusDice: -3 }, 9, 1, usual],
  [{ excellency: 6 }, 16, 0, usual],
  [{ using: ['insight'], excellency: 2 }, 12, 0, nines],
  [{ reroll: [1], target: 6, bonusSuccesses: 1 }, 10, 1, [0, 0, 0, 0, 1, 1, 1, 1, 2]],
])('the odds count %j, in the planner and once begun', async (each, dice, added, die) => {
  const table = await given(solar, insight, spring({ each }))
  const chance = expect.closeTo(chanceOf(dice, added, die), 10)
  const { rows } = await table.view(spring({ type: 'working.plan', each }))
  expect([
    rows[0].odds[3].complete,
    (await table.view(spring({ type: 'odds.working', each }))).complete,
    (await table.view(spring({ type: 'odds.working', ...each }))).complete,
    (await table.view(onWell('next'))).odds.complete,
  ]).toEqual([chance, chance, chance, chance])
})

test('Willpower alone turns 17% into 53%', () => {
  expect([chanceOf(10, 0, usual), chanceOf(10, 1, usual)].map((p) => Math.round(100 * p))).toEqual([17, 53])
})

test.each([
  { type: 'item.remove', item: 'insight' },
  { type: 'item.edit', item: 'insight', changes: { active: false } },
])('a planned Charm that she can no longer use is left out of later intervals: $type', async (loss) => {
  const table = await given(solar, insight, spring({ each: { using: ['insight'], excellency: 2 } }), loss)
  expect((await table.view(onWell('next'))).odds.complete).toBeCloseTo(chanceOf(12, 0, usual), 10)
  await table.play(...works(3))
  // Essence 1 gives 33 peripheral motes, and only the Excellency is paid for.
  expect(await table.show('jade')).toMatchObject({ peripheral: 31, willpower: 6 })
})

test('each interval pays for the plan, which cannot hold more Excellency than she has', async () => {
  const table = await given(solar, insight)
  for (const type of ['working.begin', 'odds.working'])
    expect((await table.refusal(spring({ type, each: { excellency: 11 } }))).code).toBe('rule')
  const each = { excellency: 6, using: ['insight'], willpower: true }
  expect((await table.view(spring({ type: 'working.plan', each }))).willpower).toEqual({ each: 2, held: 6 })
  expect((await table.line(await table.entry(spring({ each })))).detail).toContain(
    'an Excellency of 6, Long Insight, Willpower',
  )
  await table.play(...works(3))
  expect(await table.show('jade')).toMatchObject({ peripheral: 33 - 10, anima: 2, willpower: 4 })
  await expectCalls(table, { 'jade works 4s no wp 0m': { willpower: false, excellency: 0, successes: 4 } })
})

test('a forecast counts the motes that she will have on the interval’s day, and no Charm that will have ended', async () => {
  const trance = {
    ...insight,
    cost: { motes: 30 },
    tricks: undefined,
    duration: 'scene',
    bonuses: [{ on: 'Occult', by: 3 }],
  }
  const each = { excellency: 6 }
  const drain = [
    { type: 'item.use', item: 'insight' },
    { type: 'motes.spend', character: 'jade', amount: 13 },
  ]
  const table = await given(solar, trance, spring({ each }), ...drain)
  const forecast = async (call: object) => {
    const { usable, pool } = await table.view(call)
    return [usable.find(({ motes }) => motes).motes.pays, total(pool)]
  }
  const rested = ['6 peripheral motes; anima rises to 1', 5 + 5 + 6]
  expect(await forecast(onWell('next'))).toEqual(rested)
  expect(await forecast(spring({ type: 'working.plan', each }))).toEqual(rested)
  // The players' table lacks a hidden Exalt, whose days pass too.
  await table.play(
    { ...sorcerer('rai', { exalt: 'solar' }), npc: true, hideNumbers: true },
    { ...trance, id: 'hers', character: 'rai' },
    { type: 'item.use', item: 'hers' },
  )
  expect((await table.send({ type: 'show', id: 'rai' }, 'Dee')).view.numbersHidden).toBe(true)
  expect(total((await table.send(onWell('next'), 'Dee')).view.pool)).toBe(5 + 5 + 6)
  // Once it is due, no day passes before the roll. Of her 46 motes, 30 are committed and 13 spent.
  await table.play({ type: 'time.advance', days: 7 }, ...drain)
  expect(await forecast(onWell('next'))).toEqual(['6 motes, and Jade has only 3', 5 + 5 + 6 + 3])
})

test('a working keeps to its own rule set, whatever the campaign’s', async () => {
  const table = await given(jade)
  const far = { circle: 'solar', ambition: 1 }
  for (const type of ['working.begin', 'odds.working'])
    expect((await table.refusal(well({ type, ...far, rules: 'house' }))).code).toBe('rule')
  const entry = await table.entry(well({ rules: 'house' }))
  expect(await table.view(...works(12))).toMatchObject({ rules: 'house', status: 'complete', xp: 0 })
  await table.play({ type: 'entry.amend', entry, changes: { rules: null } })
  expect(await table.show('well')).toMatchObject({ rules: 'core', status: 'awaiting-xp', xp: 4 })
  await table.play(rules({ workings: 'house' }))
  expect((await table.view(well({ type: 'odds.working', ...far, rules: 'core' }))).ruined).toBeGreaterThan(0)
  expect((await table.view(well({ id: 'far', ...far, rules: 'core' }))).xp).toBe(2 + 8)
})

test.each([
  ['Lore', {}, true],
  ['medicine', {}, true],
  ['Medicine (wells)', {}, true],
  ['Craft', {}, false],
  ['Craft', { rating: 5, specialty: true }, false],
  ['Sail', {}, false],
  ['Survival', {}, false],
  ['Occult', {}, false],
  ['Years among dowsers', {}, true],
  ['Years among dowsers', { rating: 2 }, false],
])('an Ability labelled %s, with %j, is a Means: %s', async (label, claim, isMeans) => {
  const traits = { Lore: 5, Medicine: 3, Craft: 4, Sail: 2 }
  const table = await given(
    sorcerer('jade', { traits, specialties: { Medicine: 'Wells', Sail: 'Rafts' } }),
    well(),
  )
  const means = { kind: 'ability', label, ...claim }
  for (const call of [well({ id: 'other', means: [means] }), onWell('addMeans', means)])
    expect((await table.send(call)).error?.code).toBe(isMeans ? undefined : 'rule')
})

test('the recap gives a working’s progress', async () => {
  expect(await recapOf(await given(jade, spring(), ...works(6, 5)))).toMatch(/Still open[^]*spring.*7 of 20/)
})

test('a withering blow that crashes a sorcerer raises her spell’s cost, until the fight ends', async () => {
  const order = [
    { character: 'rival', initiative: 8 },
    { character: 'jade', initiative: 2 },
  ]
  const table = await given(
    jade,
    sorcerer('rival', { defaultPool: 6 }),
    { type: 'fight.begin', id: 'duel', order },
    skiff({ roll: { successes: 14 } }),
    { type: 'attack.begin', id: 'blow', character: 'rival', defender: 'jade', successes: 3 },
  )
  const entry = await table.entry({ type: 'attack.damage', attack: 'blow', successes: 2 })
  await table.play({ type: 'spell.gather', spell: 'skiff', motes: 2 })
  expect(await table.show('skiff')).toMatchObject({ status: 'shaping', motes: 16, cost: 18 })
  const amendment = await table.entry({ type: 'entry.amend', entry, changes: { successes: 1 } })
  expect(await table.show('skiff')).toMatchObject({ status: 'cast', cost: 15 })
  await table.play({ type: 'entry.undo', entry: amendment }, { type: 'fight.end', fight: 'duel' })
  expect((await table.show('skiff')).status).toBe('cast')
})
