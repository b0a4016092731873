import { countBy } from 'es-toolkit'
import { describe, expect, test } from 'vitest'
import { catalogue } from '@shared/games/exalted/spells/catalogue'
import { total } from '@shared/ledger/model/sum'
import { lineText } from '@shared/table/readers/lines/line-text'
import { given } from '../../../support/table'
import {
  endRound,
  jade,
  onWell,
  rival,
  rules,
  shapes,
  skiff,
  sorcerer,
  well,
  works,
} from '../../../support/sorcerers'

const counters = (successes: number) => ({ type: 'spell.counter', spell: 'skiff', by: 'rival', successes })
const crash = (crashed: boolean) => ({ type: 'crash.set', character: 'jade', crashed })

test('the catalogue has 57 names and no costs', () => {
  expect(countBy(catalogue, ({ circle }) => circle)).toEqual({ terrestrial: 32, celestial: 21, solar: 4 })
  expect(catalogue.filter((spell) => 'motes' in spell)).toEqual([])
})

describe('rolls', () => {
  test.each([
    [[10, 7, 1, 1], false, { successes: 3, botch: false }],
    [[6, 5, 2, 1], false, { successes: 0, botch: true }],
    [[6, 5, 2, 2], false, { successes: 0, botch: false }],
    [[6, 5, 2, 1], true, { successes: 1, botch: false }],
  ])('%j, with Willpower %s', async (dice, willpower, result) => {
    const table = await given()
    expect(await table.view({ type: 'dice.roll', game: 'exalted', pool: 4, dice, willpower })).toMatchObject(
      result,
    )
  })

  test('a plain roll can be a total', async () => {
    const table = await given()
    const roll = { type: 'dice.roll', game: 'exalted', pool: 20, successes: 9, willpower: true }
    expect(await table.view(roll)).toMatchObject({ successes: 10, botch: false, dice: [] })
    expect(await table.view({ ...roll, successes: 0, botch: true, willpower: false })).toMatchObject({
      botch: true,
    })
    expect(await table.refusal({ ...roll, dice: [7] })).toMatchObject({ code: 'input' })
  })

  test('a roll is faces or a total, and bonus dice change how many faces', async () => {
    const table = await given(jade, skiff())
    expect(await table.refusal({ ...shapes(2), dice: [7, 7, 2, 2, 2, 2] })).toMatchObject({ code: 'input' })
    expect(await table.refusal({ ...shapes(2), botch: true })).toMatchObject({ code: 'input' })
    const faces = { type: 'spell.shape', spell: 'skiff', dice: [7, 10, 2, 2] }
    expect(await table.refusal(faces)).toMatchObject({ code: 'rule' })
    expect(await table.view({ ...faces, bonusDice: -2 })).toMatchObject({ motes: 3 })
  })
})

describe('shaping', () => {
  test('a cost is needed once, then remembered; what is typed beats a sheet', async () => {
    const table = await given(
      sorcerer('jade', { spellCosts: [{ name: 'Blood Lash', motes: 10, willpower: 2 }] }),
    )
    const untyped = (id: string, name: string) => ({ type: 'spell.begin', id, character: 'jade', name })
    expect(await table.refusal(untyped('a', 'Cirrus Skiff'))).toMatchObject({ code: 'input', field: 'motes' })
    expect(await table.view(untyped('b', 'Blood Lash'))).toMatchObject({ cost: 10, willpower: 2 })
    await table.play(skiff({ name: 'Blood Lash', motes: 12 }))
    expect(await table.view(untyped('c', 'blood  lash'))).toMatchObject({
      cost: 12,
      willpower: 1,
      circle: 'terrestrial',
    })
    expect(await table.show('skiff')).toMatchObject({ status: 'aborted' })
    expect(await table.show('jade')).toMatchObject({ willpower: 2 })
  })

  test('a spell above her circle is refused', async () => {
    const table = await given(jade)
    expect(await table.refusal(skiff({ name: 'Magma Kraken' }))).toMatchObject({
      code: 'rule',
      field: 'circle',
    })
  })

  test('a spell that never held a mote stays; one that fades to nothing is lost, and the round says so', async () => {
    const table = await given(jade, skiff(), endRound, shapes(0), endRound)
    expect(await table.view(shapes(4))).toMatchObject({ status: 'shaping', motes: 4 })
    await table.play(endRound, shapes(0), endRound)
    expect(await table.show('skiff')).toMatchObject({ motes: 1 })
    expect((await table.line(await table.entry(endRound))).detail).toContain('Cirrus Skiff is lost')
    expect(await table.show('skiff')).toMatchObject({ status: 'lost', motes: 0 })
    expect(await table.show('jade')).toMatchObject({ willpower: 5 })
  })

  test('a shaping ritual counts as gaining, and another party’s round costs nothing', async () => {
    const table = await given(jade, rival, skiff(), shapes(5), endRound)
    await table.play(
      { ...endRound, characters: ['rival'] },
      { type: 'spell.gather', spell: 'skiff', motes: 1 },
      endRound,
    )
    expect(await table.show('skiff')).toMatchObject({ motes: 6 })
  })

  test('leaving Crash completes a spell, and returns its Willpower', async () => {
    const table = await given(jade, crash(true), skiff(), shapes(16), crash(false))
    expect(await table.show('skiff')).toMatchObject({ status: 'cast', cost: 15 })
    expect(await table.show('jade')).toMatchObject({ willpower: 6 })
  })

  test('no Willpower returns past 10, or for a spell that cost none', async () => {
    const full = await given(
      sorcerer('jade', { willpower: 10 }),
      skiff(),
      { type: 'pool.adjust', character: 'jade', pool: 'willpower', by: 1 },
      shapes(15),
    )
    expect(await full.show('jade')).toMatchObject({ willpower: 10 })
    expect(await (await given(jade, skiff({ willpower: 0 }), shapes(15))).show('jade')).toMatchObject({
      willpower: 6,
    })
  })

  test('a Ritual spell takes days and no motes', async () => {
    const table = await given(
      jade,
      skiff({ motes: undefined, ritual: true, days: 3, willpower: 2 }),
      endRound,
    )
    expect(await table.refusal(shapes(3))).toMatchObject({ code: 'state' })
    expect(await table.view({ type: 'spell.complete', spell: 'skiff' })).toMatchObject({ status: 'cast' })
    expect([await table.show(), await table.show('jade')]).toMatchObject([{ day: 3 }, { willpower: 5 }])
  })

  test('a second action in a round is refused only where the switch is on', async () => {
    const table = await given(jade, skiff(), shapes(1), shapes(1), rules({ oneSorceryAction: true }))
    expect(await table.refusal(shapes(1))).toMatchObject({ code: 'rule' })
    expect(await table.play(endRound, shapes(1))).toMatchObject({ view: { motes: 3 } })
  })
})

describe('countermagic', () => {
  test('halves do not carry, and any drain breaks an empty spell, costing only this round', async () => {
    const table = await given(jade, rival, skiff(), counters(1), counters(1))
    expect(await table.show('skiff')).toMatchObject({ status: 'shaping' })
    expect(await table.view(counters(2))).toMatchObject({ status: 'countered' })
    await table.play(skiff({ id: 'again' }))
    expect(await table.refusal({ ...shapes(3), spell: 'again' })).toMatchObject({ code: 'rule' })
    expect(await table.play(endRound, { ...shapes(3), spell: 'again' })).toMatchObject({ view: { motes: 3 } })
  })

  test('it takes initiation into the spell’s circle', async () => {
    const table = await given(sorcerer('jade', { circle: 'sapphire' }), rival, skiff({ circle: 'celestial' }))
    expect(await table.refusal(counters(2))).toMatchObject({ code: 'rule', field: 'by' })
  })
})

describe('a spell that has been cast', () => {
  const distorts = (fields = {}) => ({
    type: 'distortion.begin',
    id: 'twist',
    character: 'rival',
    spell: 'skiff',
    goal: 7,
    ...fields,
  })
  const roll = (fields: object) => ({ type: 'distortion.roll', distortion: 'twist', ...fields })

  test.each([
    ['terrestrial', 1],
    ['celestial', 3],
    ['solar', 5],
  ])('of the %s circle is distorted at %i, two dice short if unknown', async (circle, difficulty) => {
    const table = await given(
      sorcerer('jade', { circle }),
      sorcerer('rival', { circle }),
      skiff({ circle }),
      shapes(15),
    )
    expect(await table.view(distorts({ roll: { dice: [10, 10, 7, 2] } }))).toMatchObject({
      difficulty,
      progress: 6 - difficulty,
    })
    expect(await table.view(roll({ successes: 10 }))).toMatchObject({ status: 'distorted' })
  })

  test.each([
    ['failed', Array(5).fill({ successes: 1 })],
    ['botched', [{ botch: true }]],
  ])('has no second try after one %s', async (status, rolls) => {
    const table = await given(jade, rival, skiff(), shapes(15), distorts(), ...rolls.map(roll))
    expect(await table.show('twist')).toMatchObject({ status })
    expect(await table.refusal(distorts({ id: 'again' }))).toMatchObject({ code: 'rule' })
    await table.play(skiff({ id: 'second', roll: { successes: 15 } }))
    expect(await table.view(distorts({ id: 'again', spell: 'second', goal: undefined }))).toMatchObject({
      goal: 7,
    })
  })

  test.each(['instant', 'summoning'])('cannot be distorted if it is %s', async (duration) => {
    const table = await given(jade, rival, skiff({ duration }), shapes(15))
    expect(await table.refusal(distorts())).toMatchObject({ code: 'rule' })
  })

  test('is undone by an Ambition 3 working of its circle', async () => {
    const table = await given(jade, skiff({ duration: 'lasting' }), shapes(15))
    expect(await table.refusal(well({ undoes: 'skiff' }))).toMatchObject({ code: 'rule' })
    await table.play(well({ undoes: 'skiff', ambition: 3 }), ...works(22))
    expect(await table.show('skiff')).toMatchObject({ inEffect: true })
    await table.play(onWell('finalize'))
    expect(await table.show('skiff')).toMatchObject({ status: 'cast', inEffect: false })
  })
})

test('Counter falls to a sorcerer of the spell’s circle', async () => {
  const celestial = { circle: 'celestial' }
  const table = await given(
    sorcerer('jade', celestial),
    rival,
    sorcerer('heron', celestial),
    skiff(celestial),
  )
  const [{ actions }] = await table.pending('open')
  expect(actions.find(({ label }) => label === 'Counter').call.by).toBe('heron')
})

test('a sheet edit names the spells that came and went', async () => {
  const table = await given(sorcerer('jade', { spells: ['Blood Lash', 'Floral Ferry'] }))
  const sheet = { occult: 4, spells: ['Floral Ferry', 'Cirrus Skiff'] }
  const entry = await table.entry({ type: 'character.edit', character: 'jade', sheet })
  expect((await table.line(entry)).detail).toBe('Occult 4; Spells: Cirrus Skiff, without Blood Lash')
})

test('an entry shows where its dice came from, unless it was a bare total', async () => {
  const table = await given(jade, rival, skiff({ motes: 4 }))
  const poolOf = async (call: object) => {
    const { sums } = await table.line(await table.entry(call))
    return Object.fromEntries(sums.find(({ label }) => label === 'Dice')?.terms ?? [])
  }
  const own = { Intelligence: 3, Occult: 3 }
  expect(await poolOf(shapes(2))).toEqual({})
  expect(
    await poolOf({ type: 'spell.counter', spell: 'skiff', by: 'rival', dice: [2, 2, 2, 2, 2, 2] }),
  ).toEqual(own)
  expect(await poolOf({ ...shapes(2), bonusDice: 4 })).toEqual({ ...own, 'Bonus dice': 4 })
  expect(
    await poolOf({ type: 'distortion.begin', character: 'rival', spell: 'skiff', goal: 9, roll: {} }),
  ).toEqual({ ...own, 'Spell not known': -2 })
})

test('a one-line roll takes a penalty', async () => {
  const table = await given(jade, skiff())
  const { entry } = await table.view({ type: 'quick.read', line: 'jade -2b 7 7 2 2' })
  expect(await table.view(entry.call)).toMatchObject({ motes: 2 })
})

test('a sorcerer knows her own dice against a spell whose numbers are hidden, and none of the spell’s', async () => {
  const table = await given(jade, { ...rival, hideNumbers: true }, skiff({ character: 'rival' }), shapes(4))
  const forecast = async (read: object) => {
    const { pool, figures } = await table.view({ ...read, spell: 'skiff', audience: 'players' })
    return [total(pool), ...figures.map(({ label }) => label)]
  }
  expect(await forecast({ type: 'spell.next', by: 'jade' })).toEqual([6, 'Motes drained'])
  await expect(forecast({ type: 'spell.next' })).rejects.toThrow()
  await table.play(endRound, shapes(11))
  // Two dice fewer, since she does not know the spell.
  expect(await forecast({ type: 'distortion.next', character: 'jade' })).toEqual([4])
})

test('the players hear that a spell is shattered, though its numbers are hidden', async () => {
  const table = await given(
    { ...jade, hideNumbers: true },
    rival,
    skiff(),
    shapes(2),
    counters(2),
    counters(2),
  )
  const { lines } = await table.view({ type: 'log.show', audience: 'players' })
  expect(lines.slice(-2).map(({ outcome }) => outcome.text)).toEqual(['Under way', 'Countered'])
  expect(lineText(lines.at(-1))).toMatch(/^Rival shatters Cirrus Skiff/)
})

test('only the Storyteller is told that a cost will be remembered, since a seat’s serves once', async () => {
  const table = await given(sorcerer('jade', { player: 'Dee' }))
  const refused = async (seat?: string) =>
    (await table.send(skiff({ id: undefined, motes: undefined }), seat)).error.message
  expect(await refused()).toMatch(/Give its motes once, and the campaign remembers\.$/)
  expect(await refused('Dee')).toMatch(/Give its motes\.$/)
})
