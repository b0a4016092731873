import { describe, expect, test } from 'vitest'
import { ana, beginsWard, mage, rescues, rolls } from '../../../support/mages'
import { given } from '../../../support/table'

const resists = (successes: number, target?: string) => ({
  type: 'cast.resist',
  cast: 'ward',
  successes,
  target,
})
const spends = (fields) => ({ type: 'cast.spend', cast: 'ward', ...fields })
const days = (days: number) => ({ type: 'time.advance', days })
const strong = mage('ana', 'Ana', { arete: 7, quintessence: 3 })
const seven = rolls(9, 9, 9, 9, 9, 9, 9)
const ben = (sheet = {}) => mage('ben', 'Ben', { quintessence: 3, ...sheet })

describe('damage and resistance', () => {
  test('Mind bashes, with no level for Forces, and threshold deals nothing', async () => {
    const table = await given(
      ana,
      beginsWard({ spheres: { mind: 2 }, damage: true, targets: 1, threshold: 1 }),
    )
    expect(await table.view(rolls(9, 9, 9))).toMatchObject({ damage: 2, damageKind: 'bashing' })
  })

  test('one target’s dodge leaves the other hit in full, until both have dodged', async () => {
    const table = await given(strong, beginsWard({ damage: true, targets: 2 }), seven)
    expect(await table.view(resists(5, 'Guard'))).toMatchObject({
      status: 'succeeded',
      damage: 11,
      against: [{ target: 'Guard', successes: 2, damage: 0 }],
    })
    expect(await table.view(resists(1, 'Dog'))).toMatchObject({
      damage: 9,
      against: [{ successes: 2 }, { successes: 6 }],
    })
    expect(await table.view(resists(9, 'Dog'))).toMatchObject({
      status: 'resisted',
      successes: 2,
      paradox: 1,
    })
    expect(await table.refusal(resists(1))).toMatchObject({ code: 'state' })
  })

  test('resistance to an open cast stops at 0', async () => {
    const table = await given(ana, beginsWard({ needed: 3 }), rolls(9, 2, 2))
    expect(await table.view(resists(4))).toMatchObject({ status: 'open', successes: 0 })
  })
})

describe('lasting effects', () => {
  test.each([
    [2, 1],
    [3, 30],
    [4, 180],
  ])('step %i lasts %i days from when it succeeds', async (duration, lasts) => {
    const table = await given(strong, beginsWard({ duration }), days(5), seven, days(lasts - 1))
    expect(await table.pending('open')).toHaveLength(1)
    await table.play(days(1))
    expect(await table.pending('open')).toEqual([])
    expect(await table.show('ward')).toMatchObject({ status: 'succeeded', lasting: 'expired' })
  })

  test('spare successes buy a scene, which ends with the caster’s own', async () => {
    const table = await given(ana, ben(), beginsWard(), rolls(9, 9, 9), spends({ duration: 1 }))
    expect(await table.refusal(spends({ subtlety: 2 }))).toMatchObject({ code: 'rule' })
    await table.play({ type: 'scene.end', characters: ['ben'] })
    expect(await table.show('ward')).toMatchObject({ lasting: 'running', spare: 1 })
    await table.play({ type: 'scene.end' })
    expect(await table.show('ward')).toMatchObject({ lasting: 'expired' })
  })

  test('step 5 asks the Storyteller', async () => {
    const table = await given(strong, beginsWard({ duration: 5 }), seven, days(400))
    const [question] = await table.pending('owed')
    expect(await table.view({ ...question.actions[0].call, days: 10 })).toMatchObject({ expiresDay: 410 })
    expect(await table.pending('owed')).toEqual([])
  })

  test('unweaving is extended, and matches the Quintessence once', async () => {
    const running = {
      type: 'effect.enter',
      id: 'hush',
      character: 'ana',
      effect: 'Hush',
      spheres: { forces: 2 },
      successes: 3,
      quintessence: 2,
    }
    const unweaves = (...dice: number[]) => ({ type: 'effect.unweave', cast: 'hush', character: 'ben', dice })
    const table = await given(
      ana,
      ben(),
      mage('cy', 'Cy', { spheres: { prime: 1 }, quintessence: 2 }),
      running,
    )
    expect((await table.refusal({ ...unweaves(9, 9, 9), character: 'cy' })).message).toContain('no Forces')
    expect(await table.view(unweaves(8, 8, 7))).toMatchObject({ lasting: 'running', unravelled: 2 })
    expect(await table.view(unweaves(8, 2, 2))).toMatchObject({ lasting: 'unwoven' })
    expect(await table.show('ben')).toMatchObject({ quintessence: 1, paradox: 0 })
  })
})

describe('countermagic', () => {
  const counters = (fields) => ({
    type: 'cast.counter',
    cast: 'ward',
    character: 'ben',
    dice: [7, 8, 9],
    ...fields,
  })

  test.each([
    [{}, 4, 3],
    [{ shielding: true }, 5, 2],
    [{ reflecting: true }, 6, 2],
    [{ shielding: true, reflecting: true }, 7, 2],
  ])('7 8 9 with %j leaves %i of 7 successes and %i Quintessence', async (form, successes, quintessence) => {
    const table = await given(strong, ben(), beginsWard({ targets: 1 }), seven)
    expect(await table.view(counters(form))).toMatchObject({ successes })
    expect(await table.show('ben')).toMatchObject({ quintessence })
  })

  test('needs a dot in one of the Spheres, and Prime to shield', async () => {
    const table = await given(ana, ben({ spheres: { mind: 1 } }), beginsWard(), rolls(9, 9, 9))
    expect((await table.refusal(counters({ shielding: true }))).message).toMatch(/uses Forces.*no Prime/)
  })

  test('what a reflection has left over strikes the caster, with the level for Forces', async () => {
    const table = await given(ana, ben(), beginsWard({ targets: 1, damage: true }), rolls(9, 9, 2))
    const { entry, view } = await table.play(counters({ reflecting: true, dice: [9, 9, 10] }))
    expect(view).toMatchObject({ status: 'resisted', damage: 0 })
    expect((await table.line(entry)).detail).toBe('1 success strikes Ana, for 3 lethal')
  })

  test('a caster cannot counter their own effect', async () => {
    const table = await given(ana, beginsWard(), rolls(9, 9, 9))
    expect(await table.refusal(counters({ character: 'ana' }))).toMatchObject({ code: 'rule' })
  })

  test('one who counters and then dodges is one target', async () => {
    const foe = mage('m2', 'Ben')
    const table = await given(strong, foe, beginsWard({ targets: 2 }), seven, counters({ character: 'm2' }))
    expect(await table.view(resists(1, 'ben'))).toMatchObject({ successes: 7, against: [{ successes: 3 }] })
  })

  test('the buttons fall to a mage who has the Spheres, from the other side if there is one', async () => {
    const table = await given(
      ana,
      ben({ spheres: { mind: 1, prime: 1 } }),
      mage('cy', 'Cy'),
      { ...mage('dee', 'Dee', { spheres: { forces: 1 } }), npc: true },
      beginsWard({ duration: 1 }),
      rolls(9, 9, 9),
    )
    const [{ actions }] = await table.pending('open')
    const who = (label) => actions.find((action) => action.label === label).call.character
    expect([who('Counter'), who('Unweave')]).toEqual(['dee', 'cy'])
  })

  test('anti-magick counts only what is paid for, on one roll', async () => {
    const hardens = { type: 'antimagick.roll', character: 'ben', foe: 'ana', dice: [8, 9, 10] }
    const table = await given(
      ana,
      ben({ spheres: { prime: 3 }, quintessence: 2 }),
      hardens,
      beginsWard({ needed: 9 }),
      rolls(9, 9, 9),
    )
    expect((await table.view(rolls(9, 9, 9))).rolls).toMatchObject([{ difficulty: 9 }, { difficulty: 8 }])
    expect(await table.refusal(hardens)).toMatchObject({ code: 'rule' })
  })
})

describe('acting in concert', () => {
  const as = (role: string, ...names: string[]) => names.map((character) => ({ character, role }))
  const byBen = (...dice: number[]) => ({ ...rolls(...dice), character: 'ben' })

  test('equals pool successes and each take the Paradox; acolytes lend their owner dice', async () => {
    const table = await given(
      ana,
      ben(),
      beginsWard({ needed: 4, participants: as('equal', 'ben'), cult: 1, cultOwner: 'ben' }),
      rolls(9, 9, 2),
    )
    const { entry, view } = await table.play(byBen(9, 9, 2, 2))
    expect(view).toMatchObject({ status: 'succeeded', successes: 4, paradox: 1 })
    const dice = (await table.line(entry)).sums.find(({ label }) => label === 'Dice')
    expect(Object.fromEntries(dice.terms)).toEqual({ Arete: 3, Acolytes: 1 })
    expect(await table.show('ben')).toMatchObject({ paradox: 1 })
  })

  test.each([
    [false, 8],
    [true, 7],
  ])(
    'with equals counting their own rolls %s, the second mage rolls at %i',
    async (equalsOwnRolls, difficulty) => {
      const table = await given(
        { type: 'rules.set', rules: { equalsOwnRolls } },
        ana,
        ben(),
        beginsWard({ needed: 9, participants: as('equal', 'ben') }),
        rolls(9, 9, 2),
      )
      expect((await table.view(byBen(9, 9, 2))).rolls[1]).toMatchObject({ difficulty })
    },
  )

  test('Counter never falls to one of the group', async () => {
    const table = await given(
      ana,
      ben(),
      mage('cy', 'Cy'),
      beginsWard({ participants: as('equal', 'ben') }),
      rolls(9, 9, 2),
    )
    const [{ actions }] = await table.pending('open')
    expect(actions.find(({ label }) => label === 'Counter').call.character).toBe('cy')
  })

  test('assistants add 5 at most, once, and prevent no botch', async () => {
    const names = ['a', 'b', 'c', 'd', 'e', 'f']
    const table = await given(
      ana,
      ...names.map((name) => mage(name, name, { spheres: { forces: 1 } })),
      beginsWard({ needed: 9, participants: as('assistant', ...names) }),
    )
    expect(await table.view(rolls(1, 2, 2))).toMatchObject({ status: 'botch-pending' })
    await table.play(rescues, rolls(10, 2, 2))
    expect(await table.view(rolls(10, 2, 2))).toMatchObject({ successes: 7 })
  })

  test('refuses a mix, an equal who lacks the rating, and modifiers that exclude each other', async () => {
    const table = await given(ana, ben(), mage('cy', 'Cy', { spheres: { forces: 1 } }))
    const modifiers = [
      { kind: 'fast', label: 'Fast', value: 1 },
      { kind: 'extra-time', label: 'Slow', value: -1 },
    ]
    for (const fields of [
      { participants: [...as('equal', 'ben'), ...as('assistant', 'cy')] },
      { participants: as('equal', 'cy') },
      { modifiers },
    ])
      expect(await table.refusal(beginsWard(fields))).toMatchObject({ code: 'rule' })
  })
})
