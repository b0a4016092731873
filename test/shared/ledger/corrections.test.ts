import { describe, expect, test } from 'vitest'
import { adjusts, ana, beginsWard, mage, rolls } from '../../support/mages'
import { given, newTable } from '../../support/table'

const undo = (entry) => ({ type: 'entry.undo', entry })
const amend = (entry, changes, rest = {}) => ({ type: 'entry.amend', entry, changes, ...rest })
const insert = (before, command, rest = {}) => ({ type: 'entry.insert', before, command, ...rest })

describe('fates', () => {
  test('one corrected point changes no later entry that only follows it', async () => {
    const table = await given(ana, adjusts('quintessence', 5), adjusts('quintessence', 2), {
      type: 'time.advance',
      days: 3,
    })
    expect((await table.play(amend(2, { by: 6 }))).knockOn).toEqual([])
    expect(await table.show('ana')).toMatchObject({ quintessence: 8 })
  })

  test('flagged outranks changed', async () => {
    const table = await given(ana, adjusts('quintessence', 5), beginsWard({ needed: 5 }), {
      ...rolls(7, 7, 7),
      quintessence: 2,
    })
    await table.play(insert(2, adjusts('quintessence', 0)))
    const { knockOn } = await table.play(insert(4, adjusts('paradox', 19)))
    expect(knockOn).toEqual([{ entry: 4, fate: 'flagged' }])
  })

  test('a roll left a die short stands with the dice that it had', async () => {
    const table = await given(ana, beginsWard({ needed: 5 }), rolls(7, 8, 9))
    expect((await table.play(amend(1, { sheet: { arete: 4 } }))).knockOn).toEqual([
      { entry: 3, fate: 'flagged' },
    ])
    expect((await table.show('ward')).rolls[0].dice).toEqual([7, 8, 9])
  })

  test('a flag waits under Owed until it is settled, and comes back if the ruling is undone', async () => {
    const table = await given(ana, adjusts('quintessence', 2), adjusts('quintessence', -2), undo(2))
    expect(await table.pending('owed')).toMatchObject([{ entry: 3 }])
    const ruling = await table.entry({ type: 'entry.rule', entry: 3, ruling: 'She borrowed it' })
    expect(await table.pending('owed')).toEqual([])
    expect(await table.show('ana')).toMatchObject({ quintessence: -2 })
    expect((await table.play(insert(3, adjusts('xp', 1)))).knockOn).toEqual([])
    expect((await table.play(undo(ruling))).knockOn).toEqual([{ entry: 3, fate: 'flagged' }])
  })

  test('a redo lifts the flag that the undo raised', async () => {
    const table = await given(ana, adjusts('quintessence', 2), adjusts('quintessence', -2), undo(2))
    expect(await table.play(undo(4))).toMatchObject({ knockOn: [], cleared: [3] })
    expect(await table.pending('owed')).toEqual([])
  })

  test('what the Storyteller allowed is not flagged by a later correction', async () => {
    const table = await given(ana, adjusts('xp', 1), { ...adjusts('quintessence', -2), override: 'Borrowed' })
    expect((await table.play(undo(2))).knockOn).toEqual([])
  })

  test('undoing an amendment lists the amended entry', async () => {
    const table = await given(ana, adjusts('xp', 1), amend(2, { by: 4 }))
    expect((await table.play(undo(3))).knockOn).toEqual([{ entry: 2, fate: 'changed' }])
  })
})

describe('amendments', () => {
  test('apply in the order made, and one can be taken out of the middle', async () => {
    const table = await given(
      ana,
      beginsWard(),
      amend(2, { manner: 'witnessed', needed: 2 }),
      amend(2, { needed: 3 }),
      undo(3),
    )
    expect(await table.show('ward')).toMatchObject({ manner: 'vulgar', needed: 3 })
  })

  test('must pass at their place, unless overridden', async () => {
    const table = await given(ana, adjusts('willpower', -1))
    expect(await table.refusal(amend(2, { by: -6 }))).toMatchObject({ code: 'rule' })
    expect(await table.refusal(amend(2, { character: 'nobody' }))).toMatchObject({ code: 'state' })
    expect(await table.refusal(amend(2, { colour: 'red' }))).toMatchObject({ code: 'input' })
    await table.play(amend(2, { by: -6 }, { override: 'Desperate' }))
    expect(await table.show('ana')).toMatchObject({ willpower: -1 })
    expect(await table.pending('owed')).toEqual([])
  })

  test('keep the app’s dice as the app’s, and count changed faces as typed', async () => {
    const table = await newTable({ roller: () => 8 })
    await table.play(ana, beginsWard({ roll: {} }), amend(2, { manner: 'witnessed' }))
    expect((await table.line(2)).rolls).toMatchObject([{ source: 'app', against: 'at 8' }])
    await table.play(amend(2, { roll: { dice: [8, 8, 9] } }))
    expect((await table.line(2)).rolls).toMatchObject([{ source: 'typed' }])
  })

  test('never roll', async () => {
    const table = await given(ana, beginsWard())
    expect(await table.refusal(amend(2, { roll: {} }))).toMatchObject({ code: 'input' })
  })

  test('leave a history of versions, with who and why', async () => {
    const table = await given(
      ana,
      beginsWard(),
      rolls(7, 2, 2),
      amend(2, { manner: 'witnessed' }, { author: 'Sam', note: 'The janitor' }),
    )
    const versions = async (entry) => (await table.view({ type: 'entry.show', entry })).versions
    expect(await versions(2)).toMatchObject([
      { by: 2 },
      { by: 4, author: 'Sam', note: 'The janitor', what: 'Amended: Manner witnessed' },
    ])
    expect((await versions(3)).map(({ line }) => line.rolls[0].against)).toEqual(['at 7', 'at 8'])
  })
})

describe('insertions', () => {
  const order = async (table) =>
    (await table.view({ type: 'log.show', corrections: false })).lines.map(({ entry }) => entry)

  test('go before their entry in the order made, and keep their place when it is undone', async () => {
    const xp = adjusts('xp', 1)
    const table = await given(ana, xp, insert(2, xp), insert(2, xp), insert(4, xp), undo(2))
    expect(await order(table)).toEqual([1, 3, 5, 4, 2])
    expect(await table.show('ana')).toMatchObject({ xp: 3 })
  })

  test('have the app roll once, and not in a preview', async () => {
    let thrown = 0
    const table = await newTable({ roller: () => (thrown++, 9) })
    await table.play(ana, beginsWard({ needed: 9 }), rolls(2, 2, 2))
    const command = { type: 'cast.roll', cast: 'ward' }
    expect(await table.play(insert(3, command, { preview: true }))).not.toHaveProperty('knockOn')
    await table.play(insert(3, command), undo(4), undo(5), amend(2, { needed: 8 }))
    expect(thrown).toBe(3)
    expect((await table.show('ward')).rolls.map(({ dice }) => dice)).toEqual([
      [9, 9, 9],
      [2, 2, 2],
    ])
  })

  test('cannot use an id that a later entry took, or a character who came later', async () => {
    const table = await given(ana, mage('ben', 'Ben'))
    expect(await table.refusal(insert(1, mage('ben', 'Another Ben')))).toMatchObject({ code: 'state' })
    expect(await table.refusal(insert(2, adjusts('xp', 1, 'ben')))).toMatchObject({ code: 'state' })
  })

  test('cannot go before a correction, or be one', async () => {
    const table = await given(ana, adjusts('xp', 1), undo(2))
    expect(await table.refusal(insert(3, adjusts('xp', 1)))).toMatchObject({ code: 'state' })
    expect(await table.refusal(insert(1, undo(1)))).toMatchObject({ code: 'input' })
  })
})

test('a comparison gives each affected entry before and after, and what the table ends with', async () => {
  const table = await given(ana, beginsWard(), rolls(7, 2, 2))
  const { comparison, head } = await table.play(
    amend(2, { manner: 'witnessed' }, { preview: true, compare: true }),
  )
  expect(head).toBe(3)
  expect(comparison.entries.at(-1)).toMatchObject({
    entry: 3,
    fate: 'changed',
    before: { outcome: { text: 'Succeeded' } },
    after: { outcome: { text: '0 of 1' } },
  })
  expect(comparison.balances).toMatchObject([
    { label: 'Ward the door', before: 'Succeeded, 1 of 1', after: 'Still open, 0 of 1' },
    { label: 'Ana’s Paradox', before: '1', after: '0' },
  ])
})

test('an amendment that only changes how a sum is made up reaches the later rolls’ sums', async () => {
  const modifiers = (label) => [{ label, value: -1 }]
  const table = await given(ana, beginsWard({ modifiers: modifiers('Wand') }), rolls(9, 2, 2))
  await table.play({ type: 'entry.amend', entry: 2, changes: { modifiers: modifiers('Staff') } })
  expect((await table.line(3)).sums[0].terms).toContainEqual(['Staff', -1])
})

describe('a character who is retired in secret, and so is still in play for the players', () => {
  const retires = { type: 'character.retire', character: 'di', secret: true }
  const di = mage('di', 'Di', { quintessence: 2 })
  const spends = adjusts('quintessence', -2, 'di')

  test('is still there for a later entry when something else is corrected', async () => {
    const table = await given(ana, di, adjusts('xp', 1), retires, spends)
    expect((await table.play(undo(3))).knockOn).toEqual([])
    expect(await table.show('di')).toMatchObject({ quintessence: 0 })
  })

  test('carries a correction to an entry long after', async () => {
    const table = await newTable({ checkpointInterval: 4 })
    await table.play(ana, di, retires, ...Array(20).fill(adjusts('xp', 1)), spends)
    const { knockOn } = await table.play(amend(2, { sheet: { quintessence: 1 } }))
    expect(knockOn).toEqual([{ entry: 24, fate: 'flagged' }])
    expect(await table.show('di')).toMatchObject({ quintessence: -1 })
  })
})
