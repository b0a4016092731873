import { describe, expect, test } from 'vitest'
import { adjusts, ana, mage } from '../../support/mages'
import { given } from '../../support/table'

const ben = mage('ben', 'Ben', { currentWillpower: 1 })
const night = (id, rest = {}) => ({ type: 'night.begin', id, playedOn: '2026-03-14', ...rest })

describe('game nights', () => {
  test('group the entries from their beginning to their end', async () => {
    const table = await given(
      ana,
      night('one'),
      adjusts('xp', 1),
      { type: 'night.end', night: 'one' },
      adjusts('xp', 1),
      night('two', { title: 'After Hours' }),
    )
    await table.play({ type: 'entry.insert', before: 3, command: adjusts('xp', 1) })
    expect((await table.view({ type: 'log.show', night: 'one' })).lines.map(({ entry }) => entry)).toEqual([
      2, 7, 3, 4,
    ])
    expect(await table.view({ type: 'headings.show', kind: 'night.begin' })).toMatchObject([
      { text: 'Game night 2: After Hours' },
      { night: 'one' },
    ])
  })

  test('end once, and take only a real date', async () => {
    const table = await given(night('one'), { type: 'night.end', night: 'one' })
    expect(await table.refusal({ type: 'night.end', night: 'one' })).toMatchObject({ code: 'state' })
    expect(await table.refusal(night('two', { playedOn: '2026-02-30' }))).toMatchObject({ code: 'input' })
  })

  test('leave XP owed to those of the party who were present, until it is awarded', async () => {
    const table = await given(
      ana,
      ben,
      { ...mage('foe', 'Foe'), npc: true },
      night('one', { present: ['ana', 'foe'] }),
      { type: 'night.end', night: 'one' },
    )
    const [item] = await table.pending('owed')
    expect(item.actions[0].call.characters).toEqual(['ana'])
    await table.play({ ...item.actions[0].call, amount: 3 })
    expect(await table.pending('owed')).toEqual([])
  })
})

describe('experience', () => {
  test('a spend raises its trait in the same entry, and one undo takes back both', async () => {
    const table = await given(mage('ana', 'Ana', { xp: 30 }), adjusts('xp', -2))
    const { entry, view } = await table.play({
      type: 'xp.spend',
      character: 'ana',
      amount: 24,
      on: 'Arete 4',
      sheet: { arete: 4 },
    })
    expect(view).toMatchObject({ xp: 4, xpEarned: 28, xpSpent: 24, sheet: { arete: 4 } })
    await table.play({ type: 'entry.undo', entry })
    expect(await table.show('ana')).toMatchObject({ xp: 28, xpSpent: 0, sheet: { arete: 3 } })
  })

  test('a character named twice is awarded once, and an unknown one stops the whole award', async () => {
    const table = await given(ana, { type: 'xp.award', characters: ['ana', 'ana'], amount: 2 })
    expect(await table.refusal({ type: 'xp.award', characters: ['ana', 'nobody'], amount: 2 })).toMatchObject(
      { code: 'state' },
    )
    expect(await table.show('ana')).toMatchObject({ xp: 2 })
  })
})

test('a counter is defined once, and never over a built-in pool', async () => {
  const define = (pool, rest = {}) => ({ type: 'pool.define', character: 'ana', pool, start: 1, ...rest })
  const table = await given(ana, define('Tass'), define('name'))
  expect(await table.show('ana')).toMatchObject({ name: 'Ana', pools: { Tass: 1, name: 1 } })
  for (const pool of ['Tass', 'Willpower'])
    expect(await table.refusal(define(pool))).toMatchObject({ code: 'state' })
  expect(await table.refusal(define('Limit', { start: 11, max: 10 }))).toMatchObject({ code: 'rule' })
  expect(await table.refusal(adjusts('Tass', -2))).toMatchObject({ code: 'rule' })
})

test('Willpower is restored to the party alone, and never past a rating', async () => {
  const table = await given(
    ana,
    ben,
    { ...ben, id: 'foe', npc: true },
    { ...ben, id: 'old' },
    { type: 'character.retire', character: 'old' },
  )
  const willpower = async () =>
    (await table.view({ type: 'table.show' })).characters.map((character) => character.willpower)
  await table.play({ type: 'willpower.restore' })
  expect(await willpower()).toEqual([5, 2, 1, 1])
  await table.play({ type: 'willpower.restore', full: true })
  expect(await willpower()).toEqual([5, 5, 1, 1])
})

test('a dated note waits under Open, then under Owed; a free one waits nowhere', async () => {
  const table = await given(
    { type: 'note.add', id: 'free', text: 'The ferry is late' },
    { type: 'note.add', id: 'rent', text: 'Rent', dueDay: 3 },
  )
  expect(await table.pending('open')).toMatchObject([{ title: 'Rent' }])
  await table.play({ type: 'time.advance', days: 3 })
  expect(await table.pending('owed')).toMatchObject([{ title: 'Rent' }])
  expect(await table.show('free')).toMatchObject({ status: 'open' })
  expect(await table.view({ type: 'note.close', id: 'free' })).toMatchObject({ status: 'closed' })
  expect(await table.refusal({ type: 'note.close', id: 'free' })).toMatchObject({ code: 'state' })
})

test('a dated note is listed by its words, without Markdown’s marks', async () => {
  const table = await given({ type: 'note.add', text: '**Pay** [[Crake|the clerk]] 2 * 3 marks', dueDay: 9 })
  expect(await table.pending('open')).toMatchObject([{ title: 'Pay the clerk 2 * 3 marks' }])
})

test('a dated note keeps the star of a sum, which would otherwise join its numbers', async () => {
  const table = await given({ type: 'note.add', text: 'Pay 2*3 marks by day **9**', dueDay: 9 })
  expect(await table.pending('open')).toMatchObject([{ title: 'Pay 2*3 marks by day 9' }])
})
