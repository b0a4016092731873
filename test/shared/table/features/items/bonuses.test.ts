import { expect, test } from 'vitest'
import { shoots, step } from '../../../../support/attacks'
import { brawler } from '../../../../support/fighters'
import { adds, ana, ears, jade, tobias } from '../../../../support/items'
import { given, type Table } from '../../../../support/table'

const giving = (name: string, bonus: object, fields = {}) =>
  adds(name.toLowerCase(), 'gear', name, { bonuses: [bonus], ...fields })
const armour = (name: string, soak: number, fields = {}) =>
  adds(name.toLowerCase(), 'armour', name, { soak, ...fields })
const roll = (fields = {}) => ({
  type: 'dice.roll',
  game: 'mage',
  character: 'ana',
  traits: ['Perception', 'Alertness'],
  ...fields,
})
const plan = (table: Table, fields = {}) => table.view({ ...roll(fields), type: 'roll.plan' })
const pairs = (terms) => terms.map(([label, value]) => [label, value])
const sumIn = async (table: Table, call: object, label: string) =>
  pairs((await table.line(await table.entry(call))).sums.find((sum) => sum.label.includes(label)).terms)
const hers = { character: 'jade' }

test('a bonus is a named term wherever a pool names its trait, once, and never in a bare pool', async () => {
  const table = await given(
    ana,
    giving('Coin', { on: 'alertness', by: 1 }),
    giving('Lens', { on: 'Perception', by: 5 }, { active: false }),
  )
  expect(await sumIn(table, roll({ using: ['coin', 'coin'] }), 'Dice')).toEqual([
    ['Perception', 3],
    ['Alertness', 2],
    ['Coin', 1],
  ])
  expect((await table.view(roll({ traits: undefined, pool: 3 }))).pool).toBe(3)
  const odds = (fields) => table.view({ ...roll(fields), type: 'odds.roll' })
  expect(await odds({})).toEqual(await odds({ traits: undefined, pool: 6 }))
})

test('a difficulty is an action’s alone, and stays from 2 to 10', async () => {
  const table = await given(ana, ears)
  const difficulty = async (fields) => (await table.view(roll({ using: ['ears'], ...fields }))).difficulty
  expect([
    await difficulty({}),
    await difficulty({ difficulty: 3 }),
    await difficulty({ kind: 'damage' }),
  ]).toEqual([4, 2, 6])
})

test('a situational item is offered only beside the rolls that it bears on, an asked one too', async () => {
  const ask = { type: 'roll.ask', id: 'hark', game: 'mage', characters: ['ana'], traits: ['Perception'] }
  const table = await given(ana, ears, giving('Coin', { on: 'Alertness', by: 1 }), ask)
  const offered = [{ id: 'ears', name: 'Keen ears', when: 'listening' }]
  const answer = { traits: undefined, asked: 'hark', using: ['ears'] }
  expect((await plan(table)).usable).toEqual(offered)
  expect((await plan(table, answer)).usable).toEqual(offered)
  expect((await plan(table, { traits: ['Wits'] })).usable).toEqual([])
  expect((await table.send(roll(answer), 'Priya')).view.difficulty).toBe(4)
})

test.each([
  ['another’s', { type: 'item.give', item: 'ears', to: 'tobias' }, 'rule'],
  ['the party’s', { type: 'item.give', item: 'ears' }, 'rule'],
  ['inactive', { type: 'item.edit', item: 'ears', changes: { active: false } }, 'rule'],
  ['removed', { type: 'item.remove', item: 'ears' }, 'state'],
])('rolling with an item that is %s is refused', async (_, change, code) => {
  const table = await given(ana, tobias, ears, change)
  expect((await table.refusal(roll({ using: ['ears'] }))).code).toBe(code)
})

test('amending an item flags the rolls whose dice it changes', async () => {
  const table = await given(ana)
  const entry = await table.entry(giving('Coin', { on: 'Alertness', by: 1 }))
  const changed = await table.entry(roll())
  await table.play(roll({ traits: ['Wits'] }))
  const { knockOn } = await table.play({
    type: 'entry.amend',
    entry,
    changes: { bonuses: [{ on: 'Alertness', by: 2 }] },
  })
  expect(knockOn).toEqual([{ entry: changed, fate: 'flagged' }])
})

test('an item with a cost counts only in a roll that lists it, and sorcery takes a trait’s bonus', async () => {
  const table = await given(
    jade,
    giving('Lore', { on: 'Occult', by: 2 }, { ...hers, cost: { motes: 3 } }),
    giving('Tome', { on: 'Intelligence', by: 1 }, hers),
  )
  expect((await table.view({ type: 'spell.plan', ...hers })).usable).toEqual([
    { id: 'lore', name: 'Lore', cost: '3m' },
  ])
  const spell = {
    type: 'spell.begin',
    ...hers,
    name: 'Mist',
    circle: 'terrestrial',
    motes: 30,
    willpower: 0,
    roll: {},
  }
  expect(await sumIn(table, spell, 'Dice')).toEqual([
    ['Intelligence', 2],
    ['Occult', 2],
    ['Tome', 1],
  ])
})

test.each([
  [1, 1],
  [3, 0],
])('a bonus of %i on wounds leaves a penalty of %i, as shown and as rolled', async (by, penalty) => {
  const table = await given(ana, giving('Grit', { on: 'wounds', by }), {
    type: 'health.harm',
    character: 'ana',
    levels: 4,
    kind: 'lethal',
  })
  expect((await table.show('ana')).health.penalty).toBe(penalty)
  expect((await table.view(roll())).pool).toBe(5 - penalty)
})

test('initiative takes its own bonus unless it is typed, and only Join Battle takes a trait’s', async () => {
  const bonuses = [
    { on: 'initiative', by: 2 },
    { on: 'Wits', by: 1 },
  ]
  const table = await given(
    ana,
    tobias,
    jade,
    ...['ana', 'tobias', 'jade'].map((character) =>
      adds(`quick-${character}`, 'merit', 'Quick', { character, bonuses }),
    ),
  )
  const order = [
    { character: 'ana', die: 4 },
    { character: 'tobias', initiative: 5 },
    { ...hers, dice: [7, 7, 2, 2] },
  ]
  expect((await table.view({ type: 'fight.begin', order })).order).toMatchObject([
    { character: 'ana', initiative: 4 + 3 + 2 + 2 },
    { character: 'jade', initiative: 2 + 3 + 2 },
    { character: 'tobias', initiative: 5 },
  ])
})

test('only the best armour counts, and its penalty comes off actions with Dexterity', async () => {
  const table = await given(
    ana,
    armour('Coat', 1, { penalty: 3, bonuses: [{ on: 'Athletics', by: 1 }] }),
    armour('Vest', 2, { penalty: 1 }),
    armour('Mail', 2, { penalty: 2 }),
  )
  expect(pairs((await plan(table, { traits: ['Dexterity', 'Athletics'] })).pool)).toEqual([
    ['Dexterity', 3],
    ['Athletics', 1],
    ['Vest', -1],
  ])
  expect([
    (await plan(table)).dice,
    (await plan(table, { traits: ['Dexterity'], kind: 'damage' })).dice,
  ]).toEqual([5, 3])
})

const harms = (kind: string, soak = {}) => ({ type: 'health.harm', character: 'ana', levels: 1, kind, soak })

test('soak dice are Stamina where it soaks, armour except against magic, and bonuses always', async () => {
  const table = await given(
    ana,
    armour('Vest', 2),
    giving('Hide', { on: 'soak', by: 1 }),
    giving('Tonic', { on: 'Stamina', by: 1 }),
    giving('Shield', { on: 'soak', by: 3, when: 'braced' }),
  )
  expect(await sumIn(table, harms('bashing'), 'Dice')).toEqual([
    ['Stamina', 2],
    ['Vest', 2],
    ['Hide', 1],
    ['Tonic', 1],
  ])
  const lethal = [
    ['Vest', 2],
    ['Hide', 1],
    ['Shield', 3],
  ]
  expect(await sumIn(table, harms('lethal', { using: ['shield'] }), 'Dice')).toEqual(lethal)
  const plain = { traits: undefined, kind: 'soak', damageKind: 'lethal', using: ['shield'] }
  expect(await sumIn(table, roll(plain), 'Dice')).toEqual(lethal)
  expect(await plan(table, plain)).toMatchObject({ dice: 6, usable: [{ id: 'shield' }] })
  const [target] = (await table.view({ type: 'health.plan', backlash: true })).targets
  expect(target).toMatchObject({ soakDice: 4, usable: [{ id: 'shield' }] })
})

test('a saved Soak stands for all of that only while she wears no armour', async () => {
  const saved = { type: 'character.edit', character: 'ana', sheet: { rolls: [{ name: 'Soak', pool: 7 }] } }
  const table = await given(ana, saved, giving('Hide', { on: 'soak', by: 1 }))
  expect(await sumIn(table, harms('lethal'), 'Dice')).toEqual([['Saved Soak', 7]])
  await table.play(armour('Vest', 2))
  expect(await sumIn(table, harms('lethal'), 'Dice')).toEqual([
    ['Vest', 2],
    ['Hide', 1],
  ])
})

test('undoing an item flags a roll that ticked it, which can then be mended', async () => {
  const table = await given(ana)
  const added = await table.entry(giving('Horn', { on: 'Perception', by: 1, when: 'listening' }))
  const entry = await table.entry(roll({ id: 'hark', using: ['horn'], dice: [9, 9, 2, 2, 2, 2] }))
  const { knockOn } = await table.play({ type: 'entry.undo', entry: added })
  expect(knockOn).toEqual([{ entry, fate: 'flagged' }])
  expect(await table.show('hark')).toMatchObject({ successes: 2 })
  expect((await table.view({ type: 'entry.show', entry })).missing).toEqual([{ id: 'horn', name: 'Horn' }])
  expect((await table.refusal(roll({ using: ['horn'] }))).code).toBe('state')
  await table.play({ type: 'entry.amend', entry, changes: { using: [], dice: [9, 2, 2, 2, 2] } })
  expect(await table.show('hark')).toMatchObject({ pool: 5, successes: 1 })
})

test('an undone item is missing from a roll that is only a part of its entry', async () => {
  const table = await given(ana)
  const added = await table.entry(giving('Horn', { on: 'Perception', by: 1, when: 'listening' }))
  const task = { type: 'task.begin', character: 'ana', label: 'Listen', traits: ['Perception'], goal: 9 }
  const entry = await table.entry({ ...task, roll: { using: ['horn'], successes: 1 } })
  await table.play({ type: 'entry.undo', entry: added })
  expect((await table.view({ type: 'entry.show', entry })).missing).toEqual([{ id: 'horn', name: 'Horn' }])
})

test('a damage roll that ticked an item is flagged when that is undone, and its wound stays', async () => {
  const table = await given(brawler('ana', { traits: { Strength: 2 } }), brawler('tobias'))
  const added = await table.entry(giving('Ring', { on: 'damage', by: 1, when: 'angry' }))
  await table.play(shoots({ weapon: undefined, pool: 2, dice: [7, 2] }))
  const entry = await table.entry(step('damage', { using: ['ring'], dice: [7, 7, 7] }))
  await table.play(step('soak', { dice: [2, 2] }))
  const { knockOn } = await table.play({ type: 'entry.undo', entry: added })
  expect(knockOn).toContainEqual({ entry, fate: 'flagged' })
  expect((await table.show('tobias')).health).toMatchObject({ bashing: 3 })
})

test('a secret item stays unknown to the players once it is undone, and the roll stays theirs', async () => {
  const table = await given(ana)
  const bonus = { on: 'Perception', difficulty: -1, when: 'listening' }
  const added = await table.entry(giving('Horn', bonus, { secret: true }))
  const entry = await table.entry(roll({ using: ['horn'], dice: [9, 9, 2, 2, 2] }))
  await table.play({ type: 'entry.undo', entry: added })
  const { lines } = await table.view({ type: 'log.show', audience: 'players' })
  expect(lines.at(-1).entry).toBe(entry)
  expect(JSON.stringify(lines)).not.toMatch(/horn/i)
})

test('a trait called Constructor takes its own bonus, and no other', async () => {
  const table = await given(
    ana,
    { type: 'character.edit', character: 'ana', sheet: { traits: { Constructor: 2 } } },
    giving('Lens', { on: 'Perception', by: 5 }),
    giving('Trowel', { on: 'constructor', by: 1 }),
  )
  expect(await sumIn(table, roll({ traits: ['Constructor'] }), 'Dice')).toEqual([
    ['Constructor', 2],
    ['Trowel', 1],
  ])
})
