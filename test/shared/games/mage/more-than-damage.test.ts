import { describe, expect, test } from 'vitest'
import { total } from '@shared/ledger/model/sum'
import { asPlayers } from '../../../secrets/asking'
import { mage } from '../../../support/mages'
import { given } from '../../../support/table'
import { expectCalls, expectFaults } from '../../../support/typed-lines'

const traits = { Strength: 2, Stamina: 2 }
const rotes = [{ name: 'Mend', spheres: { life: 3 }, heals: true, specialty: true }]
const party = [
  mage('noor', 'Noor', { player: 'Jo', spheres: { life: 4, forces: 2 }, traits, rotes }),
  mage('ana', 'Ana', { player: 'Priya', traits, spheres: { life: 3 } }),
  mage('ben', 'Ben', { player: 'Sam', traits }),
]
/** Difficulty 6. */
const casts = (fields: object, ...dice: number[]) => ({
  type: 'cast.begin',
  id: 'knit',
  character: 'noor',
  effect: 'Knit',
  spheres: { life: 3 },
  manner: 'coincidental',
  roll: dice.length > 0 ? { dice } : undefined,
  ...fields,
})
const hurt = (character, kind, levels) => ({ type: 'health.harm', character, kind, levels })
const treats = (character, fields = {}) => ({ type: 'health.heal', character, from: 'knit', ...fields })
const amend = (entry, changes) => ({ type: 'entry.amend', entry, changes })
const labels = (item) => item.actions.map(({ label }) => label)

describe('a cast that heals', () => {
  test.each([
    [{}, 6],
    [{ targets: 1 }, 4],
    [{ targets: 1, threshold: 1 }, 2],
    [{ targets: 1, spheres: { life: 3, forces: 2 } }, 4],
    [{ targets: 3 }, 0],
  ])('heals 2 levels for each of three successes that %o leaves', async (fields, healing) => {
    const table = await given(...party)
    expect(await table.view(casts({ heals: true, ...fields }, 7, 8, 9))).toMatchObject({ healing, damage: 0 })
  })

  test('waits under Owed, heals each target once, and follows a correction', async () => {
    const table = await given(
      ...party,
      hurt('ana', 'lethal', 1),
      hurt('ana', 'bashing', 2),
      hurt('ben', 'aggravated', 3),
    )
    const entry = await table.entry(casts({ heals: true, targets: 2 }, 7, 8, 9))
    const [owed] = await table.pending('owed')
    expect(owed).toMatchObject({ title: '2 levels to heal', detail: 'From Noor’s Knit, for 2 targets.' })
    expect(labels(owed)).toEqual(['Heal Ana', 'Heal Ben', 'Apply to…', 'No one'])
    expect((await table.view(owed.actions[0].call)).health).toMatchObject({ lethal: 0, bashing: 1 })
    expect(await table.refusal(treats('ana'))).toMatchObject({ code: 'rule' })
    expect((await table.view(owed.actions[1].call)).health.aggravated).toBe(1)
    expect(await table.pending('owed')).toEqual([])
    expect((await table.refusal(treats('noor'))).message).toContain('has 2 targets')

    await table.play(amend(entry, { targets: 1 }))
    expect((await table.show('ana')).health).toMatchObject({ lethal: 0, bashing: 0 })
    await table.play({ type: 'entry.undo', entry })
    expect((await table.show('ana')).health).toMatchObject({ lethal: 1, bashing: 2 })
  })

  test('gives back what it no longer pays for, once it is resisted', async () => {
    const table = await given(...party, hurt('ana', 'lethal', 3), hurt('ana', 'bashing', 2))
    await table.play(casts({ heals: true }, 7, 8, 9), treats('ana'))
    const resists = { type: 'cast.resist', cast: 'knit', successes: 1 }
    const wounds = async () => (await table.show('ana')).health
    // It healed 5 of its 6 levels, and then pays for 4, 2 and none.
    await table.play(resists)
    expect(await wounds()).toMatchObject({ lethal: 0, bashing: 1 })
    const entry = await table.entry(resists)
    expect(await wounds()).toMatchObject({ lethal: 1, bashing: 2 })
    expect((await table.line(entry)).detail).toContain('1 lethal is back on Ana’s track')
    await table.play(resists)
    expect(await wounds()).toMatchObject({ lethal: 3, bashing: 2 })
  })

  test('gives the players back only what they saw healed', async () => {
    async function seen(...secrets: object[]) {
      const table = await given(...party, hurt('ana', 'lethal', 2), ...secrets)
      await table.play(casts({ heals: true }, 7, 8, 9), treats('ana'))
      const tracks = []
      for (const successes of [2, 1]) {
        await table.play({ type: 'cast.resist', cast: 'knit', successes })
        const { lethal, bashing } = (await asPlayers(table, { type: 'show', id: 'ana' })).view.health
        tracks.push([lethal, bashing])
      }
      return tracks
    }
    const expected = [
      [0, 0],
      [2, 0],
    ]
    expect(await seen()).toEqual(expected)
    for (const kind of ['lethal', 'bashing'])
      expect(await seen({ ...hurt('ana', kind, 3), secret: true })).toEqual(expected)
  })

  test('gives the players back their wound, where a secret one of a worse kind is the last to return', async () => {
    const table = await given(...party, hurt('ana', 'bashing', 2), {
      ...hurt('ana', 'lethal', 3),
      secret: true,
    })
    await table.play(casts({ heals: true }, 7, 8, 9), treats('ana'))
    await table.play({ type: 'cast.resist', cast: 'knit', successes: 2 })
    const entry = await table.entry({ type: 'cast.resist', cast: 'knit', successes: 1 })
    expect((await table.show('ana')).health).toMatchObject({ lethal: 3, bashing: 2 })
    expect((await table.line(entry)).detail).not.toContain('bashing')
    const { view } = await asPlayers(table, { type: 'show', id: 'ana' })
    expect(view.health).toMatchObject({ lethal: 0, bashing: 2 })
  })

  test('pays for a second healing that was allowed, until she resists it herself', async () => {
    const table = await given(...party, hurt('ana', 'lethal', 5), casts({ heals: true, targets: 2 }, 7, 8, 9))
    await table.play(treats('ana'), treats('ana', { override: 'A miracle' }))
    const resists = (target) => ({ type: 'cast.resist', cast: 'knit', successes: 1, target })
    await table.play(resists('Ben'))
    expect((await table.show('ana')).health).toMatchObject({ lethal: 1 })
    await table.play(resists('Ana'))
    expect((await table.show('ana')).health).toMatchObject({ lethal: 5 })
  })

  test('has no duration, is no damage, and can be dismissed', async () => {
    const table = await given(...party)
    for (const fields of [{ duration: 1 }, { damage: true }])
      expect((await table.refusal(casts({ heals: true, ...fields }))).code).toBe('input')
    await table.play(casts({ heals: true }, 7, 8, 9))
    expect((await table.refusal({ type: 'cast.spend', cast: 'knit', duration: 1 })).code).toBe('rule')
    expect((await table.refusal({ type: 'health.harm', character: 'ana', from: 'knit' })).code).toBe('state')
    expect((await table.refusal(treats('ana', { levels: 2 }))).code).toBe('input')
    await table.play({ type: 'health.dismiss', from: 'knit' })
    expect(await table.pending('owed')).toEqual([])
  })

  test('uses up no target before it has succeeded', async () => {
    const table = await given(
      ...party,
      hurt('ana', 'lethal', 5),
      casts({ heals: true, targets: 1 }),
      treats('ana'),
    )
    await table.play({ type: 'cast.roll', cast: 'knit', dice: [7, 8, 9] })
    expect((await table.view(treats('ana'))).health.lethal).toBe(1)
  })

  test('a seat takes only what is meant for her own character', async () => {
    const table = await given(...party, hurt('ana', 'lethal', 5), hurt('ben', 'lethal', 5))
    await table.play(casts({ heals: true, targets: 1, patients: ['ana'] }, 7, 8, 9))
    expect((await table.send(treats('ben'), 'Sam')).error.code).toBe('seat')
    expect((await table.send(treats('ana'), 'Sam')).error.code).toBe('seat')
    expect((await table.send(treats('ana'), 'Priya')).view.health.lethal).toBe(1)
  })

  test('a secret one heals in the open, without its name', async () => {
    const table = await given(
      ...party,
      hurt('ana', 'lethal', 5),
      casts({ heals: true, targets: 1, secret: true }, 7, 8, 9),
    )
    await table.play(treats('ana'))
    const log = JSON.stringify(await asPlayers(table, { type: 'log.show' }))
    expect(log).toContain('4 lethal')
    expect(log).not.toMatch(/knit/i)
    expect((await asPlayers(table, { type: 'show', id: 'ana' })).view.health.lethal).toBe(1)
  })
})

describe('what a cast grants', () => {
  const grants = [{ on: 'Strength', by: 2 }]
  const lifts = (character, fields = {}) => ({
    type: 'roll.plan',
    game: 'mage',
    character,
    traits: ['Strength'],
    ...fields,
  })

  test.each([
    [{ type: 'scene.end' }],
    [{ type: 'effect.drop', cast: 'knit' }],
    [{ type: 'cast.resist', cast: 'knit', successes: 2 }],
  ])('counts for those it names until %o', async (ending) => {
    const table = await given(...party, casts({ grants, grantsTo: ['ana'], duration: 1, targets: 1 }))
    expect((await table.view(lifts('ana'))).dice).toBe(2)
    await table.play({ type: 'cast.roll', cast: 'knit', dice: [7, 8, 9] })
    expect((await table.view(lifts('ana'))).dice).toBe(4)
    expect((await table.view(lifts('noor'))).dice).toBe(2)
    expect((await table.pending('open'))[0].detail).toContain('Strength +2 dice for Ana')
    await table.play(ending)
    expect((await table.view(lifts('ana'))).dice).toBe(2)
  })

  test('is the caster’s unless others are named, and one with a `when` must be listed', async () => {
    const table = await given(
      ...party,
      casts({ grants: [...grants, { on: 'Strength', by: 1, when: 'lifting' }], duration: 2 }, 7, 8, 9),
    )
    expect(await table.view(lifts('noor'))).toMatchObject({
      dice: 4,
      usable: [{ id: 'knit', when: 'lifting' }],
    })
    await table.play({ ...lifts('noor', { using: ['knit'], dice: [2, 2, 2, 2, 7] }), type: 'dice.roll' })
  })

  test('in secret, reaches the players as a nameless term and stays out of their odds', async () => {
    const table = await given(
      ...party,
      casts({ grants, grantsTo: ['ana'], duration: 1, secret: true }, 7, 8, 9),
    )
    const entry = await table.entry({ ...lifts('ana', { dice: [7, 7, 7, 7] }), type: 'dice.roll' })
    const line = JSON.stringify(await asPlayers(table, { type: 'entry.show', entry }))
    expect(line).toContain('Other')
    expect(line).not.toMatch(/knit/i)
    expect((await asPlayers(table, lifts('ana'))).view.dice).toBe(2)
  })
})

test('a specialty doubles 10s on every roll and in the odds, and takes 4 dots', async () => {
  const table = await given(...party, {
    type: 'rules.set',
    rules: { mageTens: 'specialty', mageSpecialty: 'tens' },
  })
  expect((await table.refusal(casts({ character: 'ana', specialty: true }))).code).toBe('rule')
  expect((await table.refusal(casts({ spheres: { forces: 2 }, specialty: true }))).code).toBe('rule')
  // Six successes on three dice are three 10s.
  const odds = await table.view({ ...casts({ specialty: true, needed: 6 }), type: 'odds.cast' })
  expect(odds.succeeded).toBeCloseTo(0.001, 9)
  await table.play(casts({ specialty: true, needed: 9 }, 10, 2, 2))
  expect((await table.view({ type: 'cast.roll', cast: 'knit', dice: [10, 10, 2] })).successes).toBe(6)
})

test.each([
  ['die', [10, 6, 5, 2], 6, 2],
  ['easier', [10, 6, 5], 5, 3],
])('a specialty follows the house rule “%s”', async (mageSpecialty, dice, difficulty, successes) => {
  const table = await given(...party, { type: 'rules.set', rules: { mageSpecialty } })
  const odds = await table.view({ ...casts({ specialty: true, needed: dice.length }), type: 'odds.cast' })
  // Every die must hit.
  expect(odds.succeeded).toBeCloseTo(((11 - difficulty) / 10) ** dice.length, 9)
  expect(await table.view(casts({ specialty: true }, ...dice))).toMatchObject({
    successes,
    rolls: [{ difficulty }],
  })
})

test('an aiding roll eases by 3 at most, inside the limit, and follows its correction', async () => {
  const aid = { type: 'dice.roll', id: 'aid', game: 'mage', character: 'noor', pool: 4, dice: [7, 7, 7, 7] }
  const table = await given(...party, aid)
  const vulgar = { aidedBy: 'aid', manner: 'witnessed', needed: 9 }
  const planned = async (value) =>
    total(
      (
        await table.view({
          ...casts({ ...vulgar, modifiers: [{ label: 'Other', value }] }),
          type: 'cast.plan',
        })
      ).difficulty,
    )
  expect([await planned(1), await planned(-1)]).toEqual([6, 5])
  await table.play(casts({ ...vulgar, roll: { dice: [5, 6, 7], modifiers: [] } }))
  expect((await table.show('knit')).successes).toBe(3)
  await table.play(amend(4, { dice: [7, 2, 2, 2] }))
  expect(await table.show('knit')).toMatchObject({ successes: 1, rolls: [{ difficulty: 7 }] })
})

test('a ritual’s leader rolls at intervals, and downtime stops there', async () => {
  const participants = [{ character: 'ana', role: 'equal' }]
  const table = await given(...party, casts({ intervalDays: 7, needed: 20, participants }))
  const day = async () => (await table.view({ type: 'table.show' })).campaign.day
  const rolls = (character?) => ({ type: 'cast.roll', cast: 'knit', character, dice: [9, 9, 2] })
  const next = () => table.view({ type: 'downtime.next', until: 30 })
  expect(await next()).toMatchObject({ step: 'advance', days: 7 })
  expect((await table.send(rolls(), 'Jo')).error.code).toBe('seat')
  await table.play(rolls('ana'))
  expect(await day()).toBe(0)
  await table.play(rolls())
  expect(await day()).toBe(7)
  await table.play({ type: 'time.advance', days: 9 })
  expect(await next()).toMatchObject({ step: 'stop', appointment: { day: 14, title: 'Knit' } })
  await table.play({ ...rolls(), dice: [1, 2, 2] })
  expect(await day()).toBe(16)
  expect(labels((await next()).appointment)).toEqual(['Rescue', 'Let it fall'])
})

test('a backlash deals any kind of damage', async () => {
  const backlash = {
    type: 'backlash.record',
    character: 'ana',
    result: 'bashing',
    level: 2,
    damageKind: 'aggravated',
  }
  const table = await given(...party, backlash, { ...backlash, wounds: true })
  expect(await table.show('ana')).toMatchObject({
    health: { aggravated: 2, bashing: 0 },
    afflictions: [{ text: '2 aggravated damage' }],
  })
  expect((await table.refusal({ ...backlash, wounds: true, soak: {} })).code).toBe('rule')
})

test('typed lines', async () => {
  const aid = { type: 'dice.roll', id: 'aid', game: 'mage', character: 'ana', pool: 1, dice: [7] }
  const table = await given(...party, aid)
  const forAna = { type: 'cast.begin', character: 'noor', heals: true, targets: 1, patients: ['ana'] }
  await expectCalls(table, {
    'noor life 3 heals ana': forAna,
    'noor heals ana life 3 vulgar 7 8 2': { ...forAna, manner: 'vulgar', roll: { dice: [7, 8, 2] } },
    'noor life 3 heals ana and ben wp': { targets: 2, patients: ['ana', 'ben'], roll: { willpower: true } },
    'noor life 2 heals herself': { heals: true, targets: 0, patients: ['noor'] },
    'noor life 3 healing 2 targets': { heals: true, targets: 2, patients: undefined },
    'noor mend on ana': { ...forAna, effect: 'Mend', specialty: true },
    'noor life 3 grants str +2 and soak +1 to ana for a day': {
      duration: 2,
      grants: [
        { on: 'Strength', by: 2 },
        { on: 'soak', by: 1 },
      ],
      grantsTo: ['ana'],
    },
    'noor life 3 grants +1 stamina -1': {
      duration: 1,
      targets: undefined,
      grants: [{ on: 'Stamina', by: 1 }],
      modifiers: [{ value: -1 }],
    },
    'noor life 4 with specialty aided by ana': { specialty: true, aidedBy: 'aid' },
    'noor life 4 needs 15 every day': { intervalDays: 1, duration: undefined, needed: 15, roll: undefined },
    'noor life 4 needs 15 weekly 7 8 9': { intervalDays: 7, roll: { dice: [7, 8, 9] } },
    'ana backlash 3 agg': { type: 'backlash.record', damageKind: 'aggravated', level: 3, wounds: true },
  })
  await expectFaults(table, {
    'noor life 3 aided': 'Noor has made no roll',
    'noor life 3 grants': 'Say what it grants',
    'noor heals ana': 'No healing is waiting',
  })
  await table.play(casts({ heals: true, targets: 1 }, 7, 8, 9))
  await expectCalls(table, {
    'noor heals ana': treats('ana'),
    'noor heals ana bashing': treats('ana', { kind: 'bashing' }),
  })
})

test.each([
  { heals: true, patients: ['shade'] },
  { grants: [{ on: 'soak', by: 1 }], grantsTo: ['shade'], duration: 1 },
])('a secret mage’s cast on herself stays secret: %o', async (fields) => {
  const table = await given({ ...mage('shade', 'Shade', { spheres: { life: 3 } }), secret: true })
  const entry = await table.entry(casts({ character: 'shade', ...fields }, 7, 8, 9))
  expect((await table.line(entry)).secret).toBe(true)
  expect((await table.send({ type: 'show', id: 'knit', audience: 'players' })).ok).toBe(false)
})
