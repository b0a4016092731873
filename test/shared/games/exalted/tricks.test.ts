import { expect, test } from 'vitest'
import { readRoll } from '@shared/games/exalted/dice/throwing'
import { rollChances } from '@shared/games/exalted/odds/roll-odds'
import { total } from '@shared/ledger/model/sum'
import { given, newTable } from '../../../support/table'

const jade = (sheet = {}) => ({
  type: 'character.create',
  id: 'jade',
  name: 'Jade',
  game: 'exalted',
  sheet: { intelligence: 1, occult: 1, willpower: 5, ...sheet },
})
const rolls = (fields) => ({ type: 'dice.roll', game: 'exalted', character: 'jade', pool: 3, ...fields })

test.each([
  [{ doubles: 'none', dice: [10, 10, 7] }, 3, false],
  [{ doubles: 7, target: 8, dice: [7, 8, 10] }, 4, false],
  [{ kind: 'damage', doubles: 10, dice: [10, 7, 1] }, 3, false],
  [{ kind: 'damage', dice: [1, 1, 2] }, 0, false],
  [{ dice: [1, 2, 2] }, 0, true],
  [{ bonusSuccesses: 1, dice: [1, 2, 2] }, 1, false],
  [{ stunt: 1, dice: [1, 2, 2, 2, 2] }, 0, true],
  [{ stunt: 3, successes: 4 }, 6, false],
  [{ reroll: [10], dice: [7, 2, 3], rerolled: { dice: [10, 10] } }, 5, false],
  [{ reroll: [2, 7], dice: [1, 3, 3], rerolled: { dice: [2, 7] } }, 1, false],
  [{ reroll: [10], kind: 'damage', dice: [2, 2, 2], rerolled: { dice: [10] } }, 1, false],
  [{ specialty: true, dice: [7, 2, 2] }, 1, false],
])('%j is %i', async (roll, successes, botch) => {
  expect(await (await given(jade())).view(rolls(roll))).toMatchObject({
    successes,
    botch,
    margin: successes - 1,
  })
})

test.each([
  [5, { stunt: 2 }, 5],
  [7, { stunt: 2 }, 7],
  [5, { stunt: 2, willpower: true }, 5],
  [5, { stunt: 3 }, 7],
  [9, { stunt: 3 }, 10],
])('with %i Willpower of a rating of 5, %j leaves %i', async (currentWillpower, roll, willpower) => {
  const table = await given(jade({ currentWillpower }), rolls(roll))
  expect(await table.show('jade')).toMatchObject({ willpower })
})

test('a stunt cannot pay for the Willpower that its own roll spends', async () => {
  const table = await given(jade({ currentWillpower: 0 }))
  expect(await table.refusal(rolls({ stunt: 2, willpower: true }))).toMatchObject({ code: 'rule' })
})

test('the app keeps the faces that it replaced, through a retry, a correction and Luck', async () => {
  const faces = [1, 7, 6, 6, 1, 10, 2]
  const table = await newTable({ roller: () => faces.shift() })
  const roll = rolls({ id: 'leap', reroll: [1, 6], key: 'once' })
  const { entry, view } = await table.play(jade(), roll)
  expect(view).toMatchObject({ dice: [10, 7, 2], replaced: [1, 6, 1, 6], successes: 3 })
  expect(await table.play(roll)).toMatchObject({ entry, repeated: true })
  await table.play({ type: 'entry.amend', entry, changes: { doubles: 7 } })
  expect((await table.line(entry)).rolls).toMatchObject([{ source: 'app', replaced: [1, 6, 1, 6] }])
  await table.play(rolls({ reroll: [1], dice: [7, 7, 7] }))
  expect((await table.view({ type: 'luck.show' }))[0].luck).toMatchObject([
    { source: 'app', dice: 7, good: 2 },
  ])
})

test.each([
  {},
  { target: 5, doubles: 8 },
  { reroll: [1, 2] },
  { reroll: [5, 6], willpower: true },
  { kind: 'damage' },
  { stunt: 3, bonusSuccesses: 1 },
  { target: 1, doubles: 'none' },
])('the odds of three dice with %j match a count of every roll', (roll: any) => {
  const faces = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].filter((face) => !roll.reroll?.includes(face))
  const all = faces.flatMap((a) =>
    faces.flatMap((b) => faces.map((c) => readRoll({ ...roll, dice: [a, b, c] }))),
  )
  const share = (fits) => expect.closeTo(all.filter(fits).length / all.length, 12)
  const { exactly, botch } = rollChances(3, roll)
  expect(exactly).toEqual(exactly.map((_, count) => share(({ successes }) => total(successes) === count)))
  expect(botch).toEqual(share(({ botch }) => botch))
})

test('a hit that the app rolls again still counts', async () => {
  const faces = [10, 7, 2, 10, 3]
  const table = await newTable({ roller: () => faces.shift() })
  const { view } = await table.play(jade(), rolls({ reroll: [10] }))
  expect(view).toMatchObject({ dice: [3, 7, 2], replaced: [10, 10], successes: 5 })
})

test('a typed face must be one that rolls again, and one typed by mistake can be taken out', async () => {
  const roll = rolls({ id: 'leap', dice: [7, 2, 3], rerolled: { dice: [10] } })
  const table = await given(jade())
  expect(await table.refusal(roll)).toMatchObject({ code: 'rule', field: 'rerolled' })
  const entry = await table.entry({ ...roll, reroll: [10] })
  await table.play({ type: 'entry.amend', entry, changes: { rerolled: null } })
  expect(await table.show('leap')).toMatchObject({ successes: 1 })
})

test('faces that were rolled again are refused beside a total, which would not count them', async () => {
  const table = await given(jade())
  const roll = rolls({ reroll: [10], successes: 1 })
  const rerolled = { dice: [10] }
  const refused = { code: 'input', field: 'rerolled' }
  expect(await table.refusal({ ...roll, rerolled })).toMatchObject(refused)
  const entry = await table.entry(roll)
  expect(await table.refusal({ type: 'entry.amend', entry, changes: { rerolled } })).toMatchObject(refused)
})

test('the odds count each hit that is rolled again', () => {
  // Each 10 is two successes and another throw, which is a miss six times in ten and one success three.
  const { exactly, botch } = rollChances(1, { reroll: [10] })
  expect(exactly.slice(0, 5)).toEqual(
    [0.6, 0.3, 0.06, 0.03, 0.006].map((chance) => expect.closeTo(chance, 12)),
  )
  expect(botch).toBeCloseTo(0.1, 12)
})

// A die's mean is the worth of its ten faces, over the number of them that end it.
test.each([
  [20, { reroll: [1, 10] }, 5 / 8],
  [100, { reroll: [2, 3, 4, 5, 6, 7, 8, 9, 10], target: 2, doubles: 2 }, 18],
])('the odds of %i dice with %j are whole, and have the right mean', (pool, roll, mean) => {
  const { exactly } = rollChances(pool, roll)
  expect(exactly.reduce((all, chance) => all + chance)).toBeCloseTo(1, 10)
  expect(exactly.reduce((all, chance, count) => all + chance * count, 0)).toBeCloseTo(pool * mean, 8)
})

test('tricks go on an interval and into a working’s odds, and a default pool shapes', async () => {
  const spring = { character: 'jade', intention: 'Spring', circle: 'terrestrial', ambition: 1, finesse: 1 }
  const table = await given(jade({ occult: 0, defaultPool: 4, currentWillpower: 2, xp: 9 }))
  expect(await table.view({ type: 'odds.working', ...spring, bonusSuccesses: 1 })).toMatchObject({
    complete: expect.closeTo(1, 12),
  })
  await table.play({ type: 'working.begin', id: 'spring', ...spring })
  const interval = { type: 'working.roll', working: 'spring', stunt: 2, doubles: 9, dice: [9, 2, 2, 2, 2, 2] }
  expect(await table.view(interval)).toMatchObject({ progress: 3 })
  expect(await table.show('jade')).toMatchObject({ willpower: 3 })
  const skiff = { type: 'spell.begin', character: 'jade', name: 'Cirrus Skiff', motes: 15 }
  expect(await table.view({ ...skiff, roll: { target: 6, dice: [6, 6, 5, 5] } })).toMatchObject({ motes: 2 })
})

test('wounds come off countermagic, and not off an interval', async () => {
  const table = await given(
    jade({ occult: 3 }),
    { ...jade(), id: 'rival', name: 'Rival' },
    { type: 'spell.begin', id: 'skiff', character: 'rival', name: 'Cirrus Skiff', motes: 15 },
    {
      type: 'working.begin',
      id: 'spring',
      character: 'jade',
      intention: 'Spring',
      circle: 'terrestrial',
      ambition: 1,
      finesse: 1,
    },
    { type: 'health.harm', character: 'jade', kind: 'lethal', levels: 2 },
  )
  const counter = { type: 'spell.counter', spell: 'skiff', by: 'jade', dice: [2, 2, 2, 2] }
  expect((await table.refusal(counter)).message).toBe('This roll takes 3 dice, not 4.')
  const entry = await table.entry({ type: 'working.roll', working: 'spring', dice: [7, 7, 7, 2] })
  expect((await table.line(entry)).sums).toContainEqual(
    expect.objectContaining({ total: 3, aside: 'A margin of 2.' }),
  )
})
