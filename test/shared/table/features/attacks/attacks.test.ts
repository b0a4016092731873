import { describe, expect, it } from 'vitest'
import { createActor } from 'xstate'
import { plainText } from '@shared/ledger/wording/telling'
import { attackMachine } from '@shared/table/features/attacks/attack.machine'
import { ana, guards, pistol, shoots, step, tobias, vest } from '../../../../support/attacks'
import { recapOf } from '../../../../support/recap'
import { given } from '../../../../support/table'

const fourHits = { dice: [6, 7, 8, 9, 2] }
const amend = (entry, changes) => ({ type: 'entry.amend', entry, changes })
const rules = (set) => ({ type: 'rules.set', rules: set })
const lethal = async (table, id = 'tobias') => (await table.show(id)).health.lethal

it('has just the paths that the rules give', () => {
  const events = {
    hits: { type: 'roll', isHit: true },
    misses: { type: 'roll', isHit: false },
    fails: { type: 'defend', isHit: true },
    dodges: { type: 'defend', isHit: false },
    lands: { type: 'damage', isSoakDue: false },
    threatens: { type: 'damage', isSoakDue: true },
    soaks: { type: 'soak' },
    drops: { type: 'drop' },
  }
  function walk(path: string[]): string[] {
    const actor = createActor(attackMachine).start()
    for (const name of path) actor.send(events[name])
    const snapshot = actor.getSnapshot()
    if (snapshot.status === 'done') return [`${path.join(' ')}: ${snapshot.value}`]
    return Object.keys(events).flatMap((name) => (snapshot.can(events[name]) ? walk([...path, name]) : []))
  }
  const endings = ['lands: done', 'threatens soaks: done', 'threatens drops: dropped', 'drops: dropped']
  expect(walk([]).toSorted()).toEqual(
    [
      'misses: missed',
      'hits dodges: missed',
      ...endings.flatMap((end) => [`hits ${end}`, `hits fails ${end}`]),
    ].toSorted(),
  )
})

describe('an attack', () => {
  it('goes from the shot through a dodge and a vest to the wound', async () => {
    const table = await given(ana, tobias, pistol, vest)
    expect(await table.view(shoots(fourHits))).toMatchObject({
      status: 'hit',
      successes: 4,
      damageDice: 7,
      damage: 0,
      levels: 0,
    })
    expect(await table.view(step('defend', { dice: [7, 2] }))).toMatchObject({ successes: 3, damageDice: 6 })
    expect((await table.refusal(step('defend'))).code).toBe('state')
    expect((await table.refusal(step('soak'))).code).toBe('state')
    expect(await table.view(step('damage', { dice: [6, 6, 7, 8, 2, 1] }))).toMatchObject({
      status: 'soaking',
      damage: 4,
      soakDice: 2,
    })
    const { entry, view } = await table.play(step('soak', { dice: [8, 3] }))
    expect(view).toMatchObject({ status: 'done', levels: 3 })
    expect(plainText((await table.line(entry)).sentence)).toBe(
      'Ana hits Tobias with Pistol. Tobias soaks 1 and takes 3 lethal.',
    )
    expect(await lethal(table)).toBe(3)
    expect((await table.refusal(step('drop'))).code).toBe('state')
    expect(await table.pending('owed')).toEqual([])
  })

  it('is unarmed without a weapon: Strength, bashing, and soaked by Stamina', async () => {
    const table = await given(ana, tobias)
    expect(await table.view(shoots({ weapon: undefined, dice: [6, 6, 2, 2] }))).toMatchObject({
      damageDice: 3,
    })
    expect(await table.view(step('damage', { successes: 2 }))).toMatchObject({
      soakDice: 3,
      damageKind: 'bashing',
    })
  })

  it('lands at once with no soak dice or no damage, and misses on a full defence', async () => {
    const table = await given(ana, tobias, pistol, shoots(fourHits))
    expect(await table.view(step('damage', { successes: 2 }))).toMatchObject({ status: 'done', levels: 2 })
    await table.play(vest, shoots({ id: 'b', successes: 1 }), shoots({ id: 'c', successes: 1 }))
    expect(await table.view(step('damage', { attack: 'b', successes: 0 }))).toMatchObject({
      status: 'done',
      levels: 0,
    })
    const dodge = step('defend', { attack: 'c', successes: 3, bonusDice: 2 })
    expect(await table.view(dodge)).toMatchObject({ status: 'missed', successes: 0 })
  })

  it('counts accuracy, bonuses, wounds and armour, and no bonus on a trait for a weapon’s pool', async () => {
    const bonuses = [
      { on: 'attack', by: 1, difficulty: -1 },
      { on: 'Dexterity', by: 2 },
      { on: 'damage', by: 1 },
    ]
    const table = await given(
      ana,
      tobias,
      { ...pistol, accuracy: 2, difficulty: 8 },
      { ...pistol, id: 'turret', traits: undefined, pool: 6 },
      { ...vest, character: 'ana' },
      { type: 'item.add', id: 'sight', character: 'ana', kind: 'gear', name: 'Sight', bonuses },
      { type: 'health.harm', character: 'ana', levels: 2, kind: 'bashing' },
    )
    const rolled = async (more) =>
      (await table.line(await table.entry(shoots({ id: undefined, ...more })))).step.text
    expect(await rolled({})).toBe('8 dice at 7')
    expect(await rolled({ difficulty: 5, ignorePain: true })).toBe('9 dice at 4')
    expect(await rolled({ weapon: 'turret' })).toBe('5 dice at 5')
    expect(await rolled({ weapon: 'turret', ignorePain: true })).toBe('6 dice at 5')
    expect((await table.view(shoots({ successes: 1 }))).damageDice).toBe(5)
  })

  it('always has a die of damage, and keeps the switches that it began under', async () => {
    const table = await given(
      ana,
      tobias,
      { ...pistol, damage: 0 },
      rules({ carryToDamage: false }),
      shoots(fourHits),
    )
    await table.play(rules({ carryToDamage: true }))
    expect((await table.show('a')).damageDice).toBe(1)
    await table.play(step('damage', { bonusDice: -2, dice: [7] }))
  })

  it('gives an extra its first weapon, and half its pool for Strength and Stamina', async () => {
    const table = await given(ana, guards())
    const swing = shoots({
      character: 'guard-1',
      defender: 'guard-2',
      weapon: undefined,
      dice: [6, 2, 2, 2, 2],
    })
    expect(await table.view(swing)).toMatchObject({ weaponName: 'Baton', damageDice: 4 })
    expect((await table.view(step('damage', { successes: 1 }))).soakDice).toBe(3)
  })

  it('refuses what is no weapon of hers, and an attack on herself', async () => {
    const table = await given(ana, tobias, pistol, vest)
    expect((await table.refusal(shoots({ weapon: 'vest' }))).code).toBe('state')
    expect((await table.refusal(shoots({ character: 'tobias', defender: 'ana' }))).code).toBe('rule')
    expect((await table.refusal(shoots({ defender: 'ana' }))).code).toBe('input')
  })

  it('is dropped by the scene’s end, and the recap tells how each one ended', async () => {
    const table = await given(ana, tobias, pistol, shoots(fourHits), step('damage', { successes: 2 }))
    await table.play(shoots({ id: 'b', successes: 0 }), shoots({ id: 'c', successes: 1 }))
    const { detail } = await table.line(await table.entry({ type: 'scene.end' }))
    expect(detail).toContain('Ana’s attack on Tobias is dropped')
    expect((await table.show('c')).status).toBe('dropped')
    const recap = await recapOf(table)
    expect(recap).toContain('Tobias takes 2 lethal')
    expect(recap.match(/Missed/gi)).toHaveLength(1)
  })

  it('is left out of the recap if it was dropped', async () => {
    const table = await given(ana, tobias, pistol, shoots(fourHits), step('drop'))
    expect(await recapOf(table)).not.toMatch(/attack|dropped/i)
  })

  it.each([
    [0, 'unharmed'],
    [2, 'hurt'],
    [7, 'down'],
  ])('with %i damage, has the recap say once that a hidden target is %s', async (successes, fate) => {
    const shot = shoots({ ...fourHits, defender: 'guard-1' })
    const table = await given(ana, guards(), pistol, shot, step('damage', { successes }))
    expect(await recapOf(table)).toMatch(new RegExp(`Guard 1 is ${fate}\\.$`, 'm'))
  })
})

describe('correcting an attack', () => {
  async function shot(...armour) {
    const table = await given(ana, tobias, pistol, ...armour)
    const begun = await table.entry(shoots(fourHits))
    const damage = await table.entry(step('damage', { dice: [6, 6, 7, 8, 2, 1, 3] }))
    return { table, begun, damage }
  }

  it('takes the wound away with the hit, and flags a step that has the wrong dice', async () => {
    const { table, begun, damage } = await shot()
    expect((await table.play(amend(begun, { dice: [6, 7, 2, 2, 2] }))).knockOn).toEqual([
      { entry: damage, fate: 'flagged' },
    ])
    expect(await lethal(table)).toBe(4)
    expect((await table.play(amend(begun, { dice: [2, 2, 2, 2, 2] }))).knockOn).toEqual([
      { entry: damage, fate: 'orphaned' },
    ])
    expect(await lethal(table)).toBe(0)
  })

  it('keeps a wound that a soak would now meet, flagged, until the soak is asked for', async () => {
    const { table, begun, damage } = await shot()
    const { knockOn } = await table.play({ type: 'entry.insert', before: begun, command: vest })
    expect(knockOn).toContainEqual({ entry: damage, fate: 'flagged' })
    expect(await lethal(table)).toBe(4)
    await table.play(amend(damage, { landed: false }), step('soak', { dice: [8, 8] }))
    expect(await lethal(table)).toBe(2)
  })

  it('lands the whole wound where the armour was never there', async () => {
    const { table, begun } = await shot(vest)
    await table.play(step('soak', { dice: [8, 8] }), { type: 'entry.undo', entry: begun - 1 })
    expect(await lethal(table)).toBe(4)
  })
})

describe('the odds', () => {
  it('are exact for one die against one', async () => {
    const table = await given(
      ana,
      tobias,
      { ...pistol, traits: undefined, pool: 1, damage: 1 },
      { ...vest, soak: 1, penalty: 2 },
    )
    const { outlook } = await table.view({ ...shoots({ id: undefined }), type: 'attack.plan' })
    expect(outlook.hit).toBeCloseTo(0.5, 12)
    expect(outlook.hitIfDefended).toBeCloseTo(0.25, 12)
    expect(outlook.levels).toBeCloseTo(0.25, 12)
  })
})
