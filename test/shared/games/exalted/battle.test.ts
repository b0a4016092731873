import { describe, expect, test } from 'vitest'
import { plainText } from '@shared/ledger/wording/telling'
import { blow, exalt, fight, item, legion, rai, tiger } from '../../../support/battle'
import { given, type Table } from '../../../support/table'

const next = { type: 'fight.next', fight: 'f' }
const round = { type: 'round.end' }
const decisive = { style: 'decisive' }
const defend = (attack: string, more = {}) => ({ type: 'attack.defend', attack, ...more })
const adjust = (character: string, by: number) => ({ type: 'initiative.adjust', fight: 'f', character, by })
const duel = (mine = 8, his = 5, traits = {}) =>
  given(...tiger, rai(traits), fight({ tiger: mine, rai: his }))

async function initiatives(table: Table) {
  return Object.fromEntries((await table.show('f')).order.map((one) => [one.character, one.initiative]))
}
const owed = async (table: Table) => (await table.pending('owed')).map(({ title }) => title)

describe('static values', () => {
  test('wounds, onslaught and armour come off the values that they bear on', async () => {
    const table = await duel()
    await table.play(
      item('plate', 'tiger', 'armour', 'Plate', { weight: 'heavy', artifact: true }),
      { type: 'health.harm', character: 'tiger', levels: 2, kind: 'lethal' },
      ...blow('a', 'rai', 'tiger', 0),
    )
    const { statics, staticSums } = await table.show('tiger')
    expect(statics).toEqual({ parry: 3, evasion: 0, resolve: 1, guile: 1, soak: 14, hardness: 10 })
    expect(staticSums.parry.map(([, value]) => value)).toEqual([4, 1, -1, -1])
    await table.play(adjust('tiger', -8))
    expect((await table.show('tiger')).statics.hardness).toBe(0)
  })

  test('a default pool stands for the pair, and a named value replaces the gear but not its penalty', async () => {
    const table = await given(
      exalt('thug', 'Thug', { defaultPool: 7, traits: { Evasion: 4, Soak: 2 } }),
      item('mail', 'thug', 'armour', 'Mail', { weight: 'medium' }),
      item('bow', 'thug', 'weapon', 'Bow', { ability: 'Archery', weight: 'medium' }),
    )
    expect((await table.show('thug')).statics).toEqual({
      parry: 4,
      evasion: 3,
      resolve: 4,
      guile: 4,
      soak: 2,
      hardness: 0,
    })
  })

  test('an Intimacy raises Resolve or lowers it, and the line says by how much the roll got past', async () => {
    const table = await given(...tiger, rai(), item('oath', 'tiger', 'intimacy', 'My word', { rating: 3 }))
    const roll = (versus) => ({
      ...{ type: 'dice.roll', game: 'exalted', character: 'rai', pool: 9, successes: 5 },
      versus: { character: 'tiger', value: 'resolve', intimacy: 'oath', ...versus },
    })
    const { entry, view } = await table.play(roll({ supports: true }))
    expect(view).toMatchObject({ difficulty: 0, margin: 5 })
    const line = await table.line(entry)
    expect([plainText(line.sentence), line.outcome.text]).toEqual([
      'Rai rolls 9 dice against Tiger’s Resolve.',
      'Hits, 5 over',
    ])
    expect((await table.line(await table.entry(roll({})))).outcome.text).toBe('Misses, 1 short')
    expect((await table.refusal(roll({ value: 'guile' }))).code).toBe('input')
    expect((await table.refusal(roll({ character: 'rai' }))).code).toBe('state')
  })
})

describe('an attack', () => {
  test('does not take a weapon’s name for the reason that its damage dice fell', async () => {
    const table = await duel(8, 5, { Soak: 0 })
    await table.play(item('rope', 'tiger', 'weapon', 'Soaked rope', { ability: 'Melee' }))
    const [begin, damage] = blow('a', 'tiger', 'rai', 4, 1, { weapon: 'rope' })
    await table.play(begin)
    // Strength 4 and a light weapon's 7, with no soak, are well above its Overwhelming of 1.
    expect((await table.line(await table.entry(damage))).step.text).toBe('11 dice')
  })

  test('needs both in the fight, and is dropped when either leaves it', async () => {
    const table = await duel()
    await table.play(...blow('a', 'tiger', 'rai', 4), { type: 'fight.leave', fight: 'f', character: 'rai' })
    expect((await table.show('a')).status).toBe('dropped')
    expect((await table.show('rai')).onslaught).toBe(0)
    expect((await table.refusal(blow('b', 'tiger', 'rai', 4)[0])).code).toBe('state')
  })

  test.each([
    [{}, 11],
    [decisive, 8],
    [{ weapon: undefined }, 8],
    [{ weapon: 'bow' }, 11],
    [{ weapon: 'bow', range: 'close' }, 5],
    [{ weapon: 'gun', ...decisive }, 9],
  ])('with %j rolls %i dice', async (more, dice) => {
    const table = await duel()
    await table.play(
      item('bow', 'tiger', 'weapon', 'Bow', { ability: 'Archery' }),
      item('gun', 'tiger', 'weapon', 'Gun', { pool: 9 }),
    )
    const plan = { type: 'attack.plan', character: 'tiger', defender: 'rai', weapon: 'blade', ...more }
    expect((await table.view(plan)).dice).toBe(dice)
  })

  test('has exact odds, and a botch misses even a Defence of 0', async () => {
    const table = await duel(8, 1, { Parry: 0, Evasion: 0, Soak: 30 })
    const plan = { type: 'attack.plan', character: 'tiger', defender: 'rai', pool: 1 }
    // Overwhelming leaves one die, which takes his last point on 7 to 10.
    expect((await table.view(plan)).outlook).toMatchObject({
      hit: expect.closeTo(0.9),
      levels: expect.closeTo(0.5),
      crash: expect.closeTo(0.36),
    })
    expect((await table.view(blow('a', 'tiger', 'rai', 0, undefined, { botch: true })[0])).status).toBe(
      'missed',
    )
  })

  test('leaves onslaught until her turn next begins', async () => {
    const table = await duel()
    await table.play(...blow('a', 'tiger', 'rai', 0), ...blow('b', 'tiger', 'rai', 0))
    expect((await table.show('rai')).onslaught).toBe(2)
    await table.play(next)
    expect((await table.show('rai')).onslaught).toBe(0)
  })

  test('is defended against once, at 2 motes a point, up to half her Excellency', async () => {
    const table = await duel(8, 11)
    await table.play(
      item('guard', 'tiger', 'charm', 'Guard', {
        cost: { motes: 3 },
        bonuses: [
          { on: 'parry', by: 1 },
          { on: 'soak', by: 2 },
        ],
      }),
      ...blow('a', 'rai', 'tiger', 9),
    )
    expect((await table.refusal(defend('a', { excellency: 5 }))).code).toBe('rule')
    expect((await table.refusal(defend('a', { successes: 2 }))).code).toBe('input')
    // Strength 4 + unarmed 7 + 1 over − soak 8.
    expect(await table.view(defend('a', { excellency: 2, using: ['guard'] }))).toMatchObject({
      status: 'hit',
      defence: 8,
      damageDice: 4,
    })
    expect(await table.show('tiger')).toMatchObject({ peripheral: 33, anima: 1 })
    await table.play(...blow('b', 'rai', 'tiger', 4, undefined, decisive), defend('b', { excellency: 1 }))
    expect([(await table.show('b')).status, (await initiatives(table)).rai]).toEqual(['missed', 8])
  })

  test('keeps its Charm’s bonus for the damage, which counts 10s twice only if it is withering', async () => {
    const table = await duel(3, 30, { Soak: 16 })
    await table.play(
      item('cut', 'tiger', 'charm', 'Cut', { cost: { motes: 1 }, bonuses: [{ on: 'damage', by: 4 }] }),
    )
    await table.play(...blow('a', 'tiger', 'rai', 5, undefined, { using: ['cut'] }))
    expect((await table.view({ type: 'attack.damage', attack: 'a', dice: [10, 2, 2, 2, 2] })).damage).toBe(2)
    await table.play(...blow('b', 'tiger', 'rai', 5, undefined, decisive))
    expect((await table.view({ type: 'attack.damage', attack: 'b', dice: [10, 2, 2, 2, 2, 2] })).levels).toBe(
      1,
    )
    expect((await table.show('tiger')).peripheral).toBe(39)
  })

  test('is stopped by Hardness unless bonus dice take it past', async () => {
    const table = await duel(8, 5, { Hardness: 8 })
    expect((await table.view(blow('a', 'tiger', 'rai', 5, undefined, decisive)[0])).damageDice).toBe(0)
    expect((await table.view({ type: 'attack.plan', step: 'damage', attack: 'a', bonusDice: 1 })).dice).toBe(
      9,
    )
    expect(await table.view({ type: 'attack.damage', attack: 'a' })).toMatchObject({
      status: 'done',
      levels: 0,
    })
    expect((await initiatives(table)).tiger).toBe(3)
  })
})

describe('Crash', () => {
  test('gives no Break in the round that he rose out of it, or the next', async () => {
    const table = await duel(8, 0)
    await table.play(adjust('rai', 1), round, ...blow('a', 'tiger', 'rai', 9, 1))
    expect((await initiatives(table)).tiger).toBe(10)
    await table.play(adjust('rai', 1), round, round, ...blow('b', 'tiger', 'rai', 9, 1))
    expect((await initiatives(table)).tiger).toBe(17)
  })

  test('bars a decisive attack; and crashing the one who dealt it leaves her on 3, with a second Join Battle', async () => {
    const table = await duel(2, 1)
    await table.play(...blow('a', 'rai', 'tiger', 9, 20), adjust('rai', -25))
    expect((await table.refusal(blow('x', 'tiger', 'rai', 9, 1, decisive)[0])).code).toBe('rule')
    await table.play(...blow('b', 'tiger', 'rai', 9, 2))
    expect(await initiatives(table)).toEqual({ tiger: 3, rai: 0 })
    const [offer] = await table.pending('owed')
    expect((await table.send({ ...offer.actions[0].call, successes: 4 }, 'Dee')).ok).toBe(true)
    expect([(await initiatives(table)).tiger, await owed(table)]).toEqual([10, []])
  })

  test('offers a return to 3 after three whole turns', async () => {
    const table = await duel()
    await table.play(adjust('tiger', -9), next, next, next, next, next, next)
    expect(await owed(table)).toEqual([])
    await table.play(next, next)
    await table.play((await table.pending('owed'))[0].actions[0].call)
    expect([(await initiatives(table)).tiger, (await table.show('tiger')).crashed]).toEqual([3, false])
  })

  test('moves with an amended blow, which flags the later roll that then had the wrong dice', async () => {
    const table = await duel()
    const first = (await table.play(...blow('a', 'tiger', 'rai', 7, 6))).entry
    await table.play(...blow('b', 'tiger', 'rai', 7, undefined, decisive))
    const last = await table.entry({ type: 'attack.damage', attack: 'b', dice: Array(20).fill(2) })
    const amendment = { type: 'entry.amend', entry: first, changes: { successes: 2 } }
    const { comparison } = await table.play({ ...amendment, preview: true, compare: true })
    expect(comparison.balances[0]).toMatchObject({ label: 'Rai’s Initiative', before: '−1', after: '3' })
    const { knockOn } = await table.play(amendment)
    expect(knockOn).toContainEqual({ entry: last, fate: 'flagged' })
    expect([await initiatives(table), (await table.show('rai')).crashed]).toEqual([
      { tiger: 3, rai: 3 },
      false,
    ])
  })
})

describe('a battle group', () => {
  const battle = (group = {}) => given(...tiger, legion(group), fight({ tiger: 9, legion: 5 }))

  test('adds Size and Might, takes Initiative without gaining any, and wounds someone in Crash', async () => {
    const table = await battle({ might: 3 })
    expect((await table.show('legion')).statics).toMatchObject({ parry: 6, evasion: 6, soak: 8 })
    expect((await table.refusal(blow('x', 'legion', 'tiger', 9, 1, decisive)[0])).code).toBe('rule')
    // Strength 3 + unarmed 7 + Size 2 + Might 3 − soak 6.
    expect((await table.view(blow('a', 'legion', 'tiger', 5)[0])).damageDice).toBe(9)
    await table.play(
      { type: 'attack.damage', attack: 'a', successes: 9 },
      ...blow('b', 'legion', 'tiger', 5, 2),
    )
    expect([await initiatives(table), (await table.show('tiger')).health.bashing]).toEqual([
      { legion: 5, tiger: 0 },
      2,
    ])
  })

  test('is told as losing Magnitude and Size', async () => {
    const table = await battle()
    const told = async (id: string, damage: number) =>
      (await table.line((await table.play(...blow(id, 'tiger', 'legion', 9, damage))).entry)).step.ending
    // Magnitude is 9, then 8, then 7.
    expect([await told('a', 3), await told('b', 7), await told('c', 14)]).toEqual([
      'Legion loses 3 Magnitude',
      'Legion loses 7 Magnitude, and falls to Size 1',
      'Legion loses 14 Magnitude, and is down',
    ])
  })

  test('takes a quarter of a decisive attack’s dice too, and is offered a rout check for a Size lost', async () => {
    const table = await battle()
    expect((await table.play(...blow('a', 'tiger', 'legion', 5, 6, decisive))).view.levels).toBe(9)
    expect(await table.show('legion')).toMatchObject({ size: 1, magnitude: 8, health: { penalty: 0 } })
    expect([(await initiatives(table)).tiger, await owed(table)]).toEqual([3, ['Rout check']])
    await table.play(
      { type: 'battle.decline', character: 'legion', offer: 'rout' },
      ...blow('b', 'tiger', 'legion', 5, 15),
    )
    expect(await table.show('legion')).toMatchObject({ size: 0, magnitude: 0, health: { down: true } })
    expect([(await initiatives(table)).tiger, await owed(table)]).toEqual([14, []])
  })
})

test('Join Battle is asked of a seat, takes a stunt and an Excellency, and holds the first turn', async () => {
  const table = await given(...tiger, rai())
  const join = { type: 'fight.join', fight: 'f', character: 'tiger', successes: 4, stunt: 2, excellency: 5 }
  expect(await table.view({ ...fight({ rai: 5 }), ask: ['tiger'] })).toMatchObject({
    turn: null,
    waiting: ['tiger'],
  })
  expect((await table.send({ ...join, excellency: 6 }, 'Dee')).error.code).toBe('rule')
  expect((await table.send(join, 'Dee')).view).toMatchObject({
    turn: 'tiger',
    order: [{ initiative: 8 }, {}],
  })
  expect(await table.show('tiger')).toMatchObject({ peripheral: 35, anima: 1 })
  expect((await table.send(join, 'Dee')).error.code).toBe('seat')
})

test.each([
  ['tiger cha+presence 6m vs rai resolve', { excellency: 6, versus: { character: 'rai', value: 'resolve' } }],
  [
    'rai 7 dice against tiger’s resolve supported by my word 3s',
    { successes: 3, versus: { intimacy: 'oath', supports: true } },
  ],
  [
    'tiger withers rai with blade 4m',
    { type: 'attack.begin', defender: 'rai', weapon: 'blade', excellency: 4 },
  ],
  ['tiger decisive rai', { type: 'attack.begin', style: 'decisive', weapon: 'blade' }],
  ['tiger attacks rai decisive defence +1 5s', { style: 'decisive', defenceBonus: 1, successes: 5 }],
  ['tiger makes a decisive attack on rai', { type: 'attack.begin', style: 'decisive', defender: 'rai' }],
  ['tiger throws blade at rai 2m', { type: 'attack.begin', weapon: 'blade', excellency: 2 }],
  ['tiger gains 3 solar xp', { type: 'xp.award', amount: 3, pool: 'exaltXp' }],
  ['tiger parries 4m', { type: 'attack.defend', excellency: 2 }],
  ['tiger joins battle stunt 1 3m 4s', { type: 'fight.join', stunt: 1, excellency: 3, successes: 4 }],
  ['tiger joins 12', { type: 'fight.join', initiative: 12 }],
])('“%s” is one entry', async (line, call) => {
  const table = await duel()
  await table.play(item('oath', 'tiger', 'intimacy', 'My word'), ...blow('a', 'rai', 'tiger', 6))
  const read = await table.view({ type: 'quick.read', line })
  expect(read.entry?.call, read.fault).toMatchObject(call)
})

test('two hidden enemies whose numbers differ read alike to a seat, where the outcomes are alike', async () => {
  const attack = { character: 'tiger', defender: 'rai', weapon: 'blade' }
  const versus = {
    game: 'exalted',
    character: 'tiger',
    pool: 9,
    versus: { character: 'rai', value: 'guile' },
  }
  async function seenAgainst(traits: object, initiative: number) {
    const enemy = rai(traits, { hideNumbers: true })
    const table = await given(
      ...tiger,
      { ...enemy, sheet: { ...enemy.sheet, exalt: 'solar' } },
      fight({ tiger: 30, rai: initiative }),
    )
    const seen = []
    const ask = async (...calls: object[]) => {
      for (const call of calls) seen.push([call, await table.send(call, 'Dee')])
    }
    for (const successes of [2, 3, 4, 5])
      await ask(
        { type: 'attack.begin', ...attack, successes, preview: true },
        { type: 'dice.roll', ...versus, successes, preview: true },
        { type: 'quick.read', line: `tiger withers rai ${successes}s` },
        { type: 'quick.read', line: `tiger 9 dice vs rai guile ${successes}s` },
      )
    await ask(
      { type: 'attack.plan', ...attack },
      { type: 'attack.plan', ...attack, ...decisive },
      { type: 'roll.plan', ...versus },
      { type: 'odds.roll', ...versus },
      { type: 'quick.read', line: 'tiger withers rai' },
      { type: 'quick.read', line: 'tiger 9 dice vs rai guile' },
    )
    await table.play(
      { type: 'dice.roll', id: 'r', ...versus, successes: 9 },
      ...blow('a', 'tiger', 'rai', 9),
      defend('a', { excellency: initiative % 3 }),
    )
    for (const bonusDice of [0, 5, 20])
      await ask(
        { type: 'attack.plan', step: 'damage', attack: 'a', bonusDice },
        { type: 'attack.damage', attack: 'a', bonusDice, dice: [7] },
        { type: 'quick.read', line: `tiger damage +${bonusDice} 7 7` },
      )
    await table.play({ type: 'attack.damage', attack: 'a', dice: [7, 7, 2, 2] })
    await ask(
      ...['r', 'a', 'f', 'rai'].map((id) => ({ type: 'show', id })),
      { type: 'table.show' },
      { type: 'log.changes', since: 0 },
    )
    for (let entry = 6; entry <= 9; entry++) await ask({ type: 'entry.show', entry })
    expect(seen.at(-1)[1].view.line.outcome.text).toBe('2 Initiative')
    return JSON.parse(
      JSON.stringify(seen, (key, value) => (/^(at|hash|seal|name)$/.test(key) ? undefined : value)),
    )
  }
  expect(await seenAgainst({ Parry: 3, Soak: 22, Guile: 3, Hardness: 40 }, 10)).toEqual(
    await seenAgainst({ Parry: 5, Soak: 26, Guile: 5 }, 14),
  )
})

test.each([0, 30])('an attack that missed tells a seat nothing of a hidden soak of %i', async (Soak) => {
  const table = await given(...tiger, rai({ Soak }, { hideNumbers: true }), fight({ tiger: 8, rai: 5 }))
  await table.play(...blow('a', 'tiger', 'rai', 1))
  for (const call of [{ type: 'attack.plan', step: 'damage' }, { type: 'attack.damage' }])
    expect((await table.send({ ...call, attack: 'a', bonusDice: 3 }, 'Dee')).error).toMatchObject({
      code: 'state',
      message: 'That attack missed.',
    })
})
