import { expect, test } from 'vitest'
import { adjusts, ana, beginsWard, mage, rescues, rolls } from '../../../support/mages'
import { given } from '../../../support/table'

const sets = (rules) => ({ type: 'rules.set', rules })
const days = (days: number) => ({ type: 'time.advance', days })
const backlash = (...dice: number[]) => ({ type: 'backlash.roll', character: 'ana', dice })
const delays = { type: 'backlash.delay', character: 'ana' }

test('the count of days carries across a gain, and restarts when the total leaves 1 to 4', async () => {
  const table = await given(mage('ana', 'Ana', { paradox: 2 }), days(5), adjusts('paradox', 2), days(5))
  expect(await table.show('ana')).toMatchObject({ paradox: 3, bleedsIn: 4 })
  await table.play(adjusts('paradox', 2), adjusts('paradox', -1), days(6))
  expect(await table.show('ana')).toMatchObject({ paradox: 4, bleedsIn: 1 })
})

test.each([
  [false, 3],
  [true, 1],
])('under Revised with bleed %s, a fortnight leaves %i of 3', async (revisedBleed, paradox) => {
  const table = await given(
    sets({ mage: 'revised', revisedBleed }),
    mage('ana', 'Ana', { paradox: 3 }),
    days(14),
  )
  expect(await table.show('ana')).toMatchObject({ paradox })
})

test('permanent Paradox adds dice and is never discharged; a botch clears the wheel', async () => {
  const table = await given(mage('ana', 'Ana', { paradox: 1, permanentParadox: 2 }))
  expect(await table.view(backlash(6, 7, 8))).toMatchObject({ paradox: 0, backlashDice: 2 })
  expect(await table.refusal(backlash(6, 7))).toMatchObject({ code: 'rule' })
  await table.play(adjusts('paradox', 2))
  expect(await table.view(backlash(1, 2, 3, 4))).toMatchObject({ paradox: 0 })
})

test('a further gain ends a delay, and the roll gives the delay back', async () => {
  const table = await given(sets({ backlashDischarges: false }), ana)
  expect(await table.refusal(delays)).toMatchObject({ code: 'state' })
  await table.play(adjusts('paradox', 5), delays)
  expect(await table.view(adjusts('paradox', 5))).toMatchObject({ backlash: 'owed' })
  expect(await table.view(backlash(...Array(10).fill(6)))).toMatchObject({ backlash: 'none', paradox: 10 })
  await table.play(adjusts('paradox', 1))
  expect(await table.view(delays)).toMatchObject({ backlash: 'delayed', willpower: 3 })
})

test('a result is owed after the roll, and stays on the sheet until lifted', async () => {
  const table = await given(mage('ana', 'Ana', { paradox: 3 }), backlash(6, 7, 2))
  const [{ actions }] = await table.pending('owed')
  await table.play({ ...actions[0].call, id: 'burn', result: 'bashing' })
  expect(await table.pending('owed')).toEqual([])
  expect((await table.show('ana')).afflictions).toEqual([{ id: 'burn', text: '2 bashing damage' }])
  await table.play({ type: 'backlash.lift', affliction: 'burn' })
  expect((await table.show('ana')).afflictions).toEqual([])
})

test.each([
  [true, 2],
  [false, 1],
])('with rescued botches counting %s, two rolls cost %i', async (rescuedBotchParadox, paradox) => {
  const table = await given(sets({ rescuedBotchParadox }), ana, beginsWard(), rolls(1, 2, 2), rescues)
  expect(await table.view(rolls(10, 10, 10))).toMatchObject({ paradox })
})

test('the limit of 3 can take in extension, and come before the Revised threshold', async () => {
  const hard = (base: number) => beginsWard({ base, needed: 9, modifiers: [{ label: 'Hard', value: 5 }] })
  const m20 = await given(sets({ extensionInsideLimit: true }), ana, hard(5), rolls(9, 9, 9))
  expect((await m20.view(rolls(9, 9, 9))).rolls).toMatchObject([{ difficulty: 8 }, { difficulty: 8 }])
  const revised = await given(sets({ mage: 'revised', thresholdAfterLimit: true }), ana, hard(7))
  expect(await revised.view(rolls(9, 9, 9))).toMatchObject({ successes: 2 })
})

test('the players’ table keeps nothing of secret anti-magick once it is spent', async () => {
  const hardens = { type: 'antimagick.roll', character: 'ben', foe: 'ana', dice: [9], secret: true }
  const table = await given(ana, mage('ben', 'Ben', { quintessence: 1 }), hardens)
  expect(await table.show('ana', { audience: 'players' })).toMatchObject({ antiMagick: 0 })
  await table.play(beginsWard(), rolls(9, 9, 9))
  expect(await table.show('ana', { audience: 'players' })).toMatchObject({ antiMagick: 0 })
})

test('a cast’s Paradox leaves the next bleed where it was, and its month runs from that day', async () => {
  const table = await given(
    mage('ana', 'Ana', { paradox: 2 }),
    days(3),
    beginsWard({ duration: 3, needed: 1 }),
    rolls(9, 9, 9),
  )
  expect(await table.show('ana')).toMatchObject({ bleedsIn: 4 })
  expect(await table.show('ward')).toMatchObject({ expiresDay: 33 })
})

test('a backlash waits for one more die for each 10 that rolls again', async () => {
  const table = await given(
    sets({ mageTens: 'again' }),
    mage('ana', 'Ana', { paradox: 2, permanentParadox: 1 }),
  )
  const plan = await table.view({ ...backlash(10, 6, 2), type: 'backlash.plan' })
  expect(plan).toMatchObject({ pool: 4, marks: ['hit', 'hit', 'miss'] })
  expect(plan).toMatchObject({ hitsFrom: 6, reading: { successes: 2, botch: false } })
})

test('a backlash may pass unrolled where it is optional, or the Paradox has gone', async () => {
  const waives = { type: 'backlash.waive', character: 'ana' }
  const table = await given(sets({ mage: 'revised' }), ana)
  expect(await table.refusal(waives)).toMatchObject({ code: 'state' })
  await table.play(adjusts('paradox', 6))
  const [{ actions }] = await table.pending('owed')
  expect(await table.view(actions.at(-1).call)).toMatchObject({ backlash: 'none', paradox: 6 })

  await table.play(sets({ mage: 'm20' }), adjusts('paradox', 4))
  expect(await table.refusal(waives)).toMatchObject({ code: 'rule' })
  await table.play(adjusts('paradox', -10), waives)
  expect(await table.pending('owed')).toEqual([])
})

test.each([
  ['m20', [9, 2, 2], '1 Willpower, a banked success and a turn'],
  ['m20', [2, 2, 2], '1 Willpower and a turn'],
  ['revised', [9, 2, 2], '1 Willpower and a banked success'],
])('under %s, after %j and a botch, a rescue costs %s', async (mage, dice, price) => {
  const table = await given(sets({ mage }), ana, beginsWard({ needed: 5 }), rolls(...dice), rolls(1, 2, 2))
  expect((await table.pending('open'))[0].detail).toContain(`A rescue costs ${price}.`)
})
