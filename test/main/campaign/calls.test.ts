import { describe, expect, test } from 'vitest'
import { registry } from '@shared/contract'
import { audit } from '@main/campaign/audit/audit'
import { newCampaign } from '@main/app/new-campaign'
import { adjusts, ana, beginsWard, rolls } from '../../support/mages'
import { scratchPath } from '../../support/scratch'
import { given, newTable, Table } from '../../support/table'

const headOf = async (table) => (await table.view({ type: 'table.show' })).head

describe('bad input names its cause and writes nothing', () => {
  test.each([
    ['{"type":', 'not JSON'],
    ['[]', '“type”'],
    ['{"type":"cast.fling"}', 'cast.fling'],
    ['{"type":"cast.roll","cast":"ward","dise":[1]}', '“dise”'],
    ['{"type":"cast.roll","cast":"ward","dice":[7,11,2]}', 'from 1 to 10, not 11'],
    ['{"type":"cast.roll"}', '“cast” is missing'],
    ['{"type":"cast.roll","cast":"ward","willpower":"yes"}', 'true or false'],
    [
      '{"type":"character.create","name":"X","game":"mage","sheet":{"spheres":{"fire":1}}}',
      'sheet.spheres.fire',
    ],
    ['{"type":"round.end","note":"\\ud800"}', 'Unicode'],
    ['{"type":"dice.roll","game":"mage","pool":101}', 'limit of 100 dice'],
    ['{"type":"dice.roll","game":"mage","pool":3,"difficulty":11}', '2 to 10'],
    [`{"type":"round.end","note":${'['.repeat(50)}${']'.repeat(50)}}`, 'nested'],
  ])('%s', async (json, cause) => {
    const table = await given(ana, beginsWard())
    expect(await table.campaign.answer(json)).toMatchObject({
      ok: false,
      error: { code: 'input', message: expect.stringContaining(cause) },
    })
    expect(await headOf(table)).toBe(2)
  })
})

test('a state refusal comes before a rule refusal, and no override passes it', async () => {
  const table = await given(ana, beginsWard(), rolls(9, 9, 9))
  expect(await table.refusal({ ...rolls(9), override: 'Please' })).toMatchObject({ code: 'state' })
})

describe('keys', () => {
  test('a repeat of an app-rolled call with a generated id returns the first entry', async () => {
    const table = await given(ana)
    const call = beginsWard({ id: undefined, roll: {}, key: 'k' })
    const first = await table.play(call)
    expect(await table.play({ ...call, ifHead: 1 })).toEqual({ ...first, repeated: true })
    expect(await headOf(table)).toBe(2)
  })

  test('refusals and previews use up none', async () => {
    const table = await given(ana, { ...adjusts('xp', 1), key: 'k', preview: true })
    await table.refusal({ ...adjusts('xp', -1), key: 'k' })
    expect(await table.play({ ...adjusts('xp', 2), key: 'k' })).toMatchObject({ entry: 2, view: { xp: 2 } })
  })
})

test('a preview rolls nothing and writes nothing, but makes the same refusals', async () => {
  const table = await newTable({ roller: () => expect.unreachable() })
  await table.play(ana)
  expect(await table.play(beginsWard({ roll: {}, preview: true }))).toMatchObject({
    head: 1,
    view: { status: 'open', rolls: [] },
  })
  expect(await table.refusal(beginsWard({ roll: { quintessence: 1 }, preview: true }))).toMatchObject({
    code: 'rule',
  })
  expect(await table.refusal({ type: 'show', id: 'ward' })).toMatchObject({ code: 'state' })
})

test.each(registry.games)('the $title sample plays through and audits clean', async (game) => {
  const path = scratchPath()
  const table = new Table(await newCampaign(path, game.sample()), path)
  expect(await table.show()).toMatchObject({ games: [game.name] })
  expect((await audit(path)).findings).toEqual([])
})

test('a read takes what a bot puts on every call, and uses up no key', async () => {
  const table = await given(ana)
  expect(await table.show('ana', { author: 'Bot', key: 'k', preview: true })).toMatchObject({ name: 'Ana' })
  expect(await table.play({ ...adjusts('xp', 1), key: 'k' })).toMatchObject({ entry: 2 })
})
