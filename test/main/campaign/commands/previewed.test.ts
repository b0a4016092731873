import { expect, test, vi } from 'vitest'
import { registry } from '@shared/contract'
import { audit } from '@main/campaign/audit/audit'
import { adjusts, ana, beginsWard, rolls } from '../../../support/mages'
import { given } from '../../../support/table'

const played = [ana, adjusts('quintessence', 5), beginsWard({ needed: 3 }), rolls(7, 7, 8)]
const amend = (entry, changes) => ({ type: 'entry.amend', entry, changes })
const previewOf = (call) => ({ ...call, override: 'Previewed', preview: true, compare: true })
/** Forces 3 before witnesses is difficulty 8, so only one of the three dice succeeds. */
const witnessed = amend(3, { manner: 'witnessed' })

test.each([witnessed, { type: 'entry.undo', entry: 3 }])(
  '$type is decided once when it follows its preview, and stores what it would alone',
  async (call) => {
    const [table, alone] = [await given(...played), await given(...played)]
    await table.play(previewOf(call))
    using decide = vi.spyOn(registry.rulebook.command('cast.roll'), 'decide')
    const { knockOn } = await table.play({ ...call, note: 'A slip' })
    expect(decide).not.toHaveBeenCalled()
    expect(knockOn).toEqual((await alone.play(call)).knockOn)
    const [stored, expected] = [table, alone].map(({ campaign }) => campaign.store.log.page(4)[0])
    expect([stored.facts, stored.events]).toEqual([expected.facts, expected.events])
    expect((await audit(table.path)).findings).toEqual([])
  },
)

test('an entry made after the preview is decided again too', async () => {
  const table = await given(...played.slice(0, 3))
  await table.play(previewOf(witnessed), played[3])
  expect((await table.play(witnessed)).knockOn).toEqual([{ entry: 4, fate: 'changed' }])
})

test('a correction that differs from its preview is decided for itself', async () => {
  const table = await given(...played)
  await table.play(previewOf(amend(2, { by: 1 })), amend(2, { by: 2 }))
  expect(await table.show('ana')).toMatchObject({ quintessence: 2 })
})

test('the preview’s override does not pass a rule for the correction itself', async () => {
  const table = await given(...played)
  const tooHigh = amend(3, { spheres: { forces: 4 } })
  await table.play(previewOf(tooHigh))
  expect(await table.refusal(tooHigh)).toMatchObject({ code: 'rule' })
  await table.play(previewOf(tooHigh), { ...tooHigh, override: 'A Wonder lends it' })
  expect((await table.line(3)).flags).toEqual([])
  expect((await audit(table.path)).findings).toEqual([])
})
