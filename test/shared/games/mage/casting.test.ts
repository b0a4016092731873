import { describe, expect, test } from 'vitest'
import { adjusts, ana, beginsWard, ends, mage, rescues, rolls } from '../../../support/mages'
import { given } from '../../../support/table'

const difficulties = (cast) => cast.rolls.map(({ difficulty }) => difficulty)

describe('difficulty', () => {
  test.each([
    ['coincidental', 5],
    ['vulgar', 6],
    ['witnessed', 7],
  ])('%s magic goes by the highest Sphere used, not the highest known', async (manner, difficulty) => {
    const table = await given(ana, beginsWard({ spheres: { mind: 2, prime: 1 }, manner }), rolls(9, 9, 9))
    expect(difficulties(await table.show('ward'))).toEqual([difficulty])
  })

  test('is never below 3, and extending adds to that floor', async () => {
    const easy = {
      spheres: { prime: 1 },
      manner: 'coincidental',
      needed: 9,
      modifiers: [{ label: 'Node', value: -3 }],
    }
    const table = await given(ana, beginsWard(easy), rolls(3, 3, 3), rolls(4, 4, 4))
    expect(difficulties(await table.show('ward'))).toEqual([3, 4])
  })

  test('stops at 10 however many rolls fail', async () => {
    const table = await given(
      ana,
      beginsWard(),
      rolls(2, 2, 2),
      rolls(2, 2, 2),
      rolls(2, 2, 2),
      rolls(2, 2, 2),
    )
    expect(difficulties(await table.show('ward'))).toEqual([7, 9, 10, 10])
  })

  test('counts Quintessence inside the limit of 3, for its own roll only', async () => {
    const eased = beginsWard({
      needed: 9,
      modifiers: [{ label: 'Node', value: -2 }],
      roll: { dice: [9, 2, 2], quintessence: 3 },
    })
    const table = await given(mage('ana', 'Ana', { quintessence: 5 }), eased, rolls(9, 2, 2))
    expect(difficulties(await table.show('ward'))).toEqual([4, 6])
  })
})

describe('Paradox', () => {
  test.each([
    ['coincidental', 3],
    ['vulgar', 4],
    ['witnessed', 8],
  ])('a %s botch with Forces 3 costs %i', async (manner, paradox) => {
    const table = await given(ana, beginsWard({ manner }), rolls(1, 2, 3))
    expect(await table.show('ward')).toMatchObject({ status: 'botch-pending', paradox: 0 })
    expect(await table.view(ends)).toMatchObject({ status: 'botched', paradox })
  })

  test('a cast ended before any roll costs nothing', async () => {
    expect(await (await given(ana, beginsWard())).view(ends)).toMatchObject({ status: 'failed', paradox: 0 })
  })

  test('backlash is owed on a gain of 5, or at a total of 10', async () => {
    const table = await given(ana, mage('ben', 'Ben'), adjusts('paradox', 4), adjusts('paradox', 4))
    expect(await table.view(adjusts('paradox', 1))).toMatchObject({ paradox: 9, backlash: 'none' })
    expect(await table.view(adjusts('paradox', 1))).toMatchObject({ backlash: 'owed' })
    expect(await table.view(adjusts('paradox', 5, 'ben'))).toMatchObject({ backlash: 'owed' })
  })

  test('crowds Quintessence off the wheel, though gaining Quintessence is never refused', async () => {
    const table = await given(ana, adjusts('quintessence', 25))
    expect(await table.view(adjusts('paradox', 2))).toMatchObject({ quintessence: 18 })
  })

  test('follows the rules that the cast began under', async () => {
    const table = await given(ana, beginsWard(), { type: 'rules.set', rules: { mage: 'revised' } })
    expect(await table.view(rolls(9, 9, 9))).toMatchObject({ paradox: 1 })
  })
})

describe('refusals', () => {
  test('a pending botch takes only a rescue or an end, and the buttons say so', async () => {
    const table = await given(ana, beginsWard(), rolls(1, 2, 3))
    expect(await table.refusal(rolls(9, 9, 9))).toMatchObject({ code: 'state' })
    expect((await table.pending('open'))[0].actions.map(({ call }) => call)).toEqual([rescues, ends])
  })

  test('a botch is pending even with no Willpower left to rescue it', async () => {
    const table = await given(mage('ana', 'Ana', { currentWillpower: 0 }), beginsWard(), rolls(1, 2, 3))
    expect(await table.refusal(rescues)).toEqual({
      code: 'rule',
      message: 'Ana has no Willpower left.',
      field: 'willpower',
    })
  })

  test('an effect takes Willpower plus Arete rolls at most', async () => {
    const table = await given(
      mage('ana', 'Ana', { arete: 1, willpower: 1 }),
      beginsWard(),
      rolls(2),
      rolls(2),
    )
    expect(await table.refusal(rolls(2))).toMatchObject({ code: 'rule' })
  })

  test('a roll takes 3 Quintessence at most, and no more than the Avatar', async () => {
    const table = await given(mage('ana', 'Ana', { quintessence: 9 }), beginsWard())
    expect(await table.refusal({ ...rolls(2, 2, 2), quintessence: 4 })).toMatchObject({ code: 'rule' })
    await table.play({ type: 'character.edit', character: 'ana', sheet: { avatar: 1 } })
    expect((await table.refusal({ ...rolls(2, 2, 2), quintessence: 2 })).message).toContain('Avatar')
  })
})

describe('plain rolls', () => {
  test.each([
    [{ dice: [9, 1, 1] }, { successes: 0, botch: false }],
    [{ dice: [5, 1, 2] }, { successes: 0, botch: true }],
    [
      { dice: [10, 10, 1], specialty: true },
      { successes: 3, botch: false },
    ],
    [
      { dice: [1, 1, 1], willpower: true },
      { successes: 1, botch: false },
    ],
  ])('%j at 6 is %j', async (roll, result) => {
    const table = await given(ana)
    expect(
      await table.view({ type: 'dice.roll', game: 'mage', pool: 3, difficulty: 6, ...roll }),
    ).toMatchObject(result)
    expect(await table.show('ana')).toMatchObject({ willpower: 5 })
  })
})
