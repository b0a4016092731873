import { expect, test, vi } from 'vitest'
import { audit } from '@main/campaign/audit/audit'
import { adjusts, ana } from '../../../support/mages'
import { newTable } from '../../../support/table'

const lowers = { type: 'entry.amend', entry: 1, changes: { sheet: { xp: 7 } } }

/** Every correction here is far, and the clock runs so fast that each entry takes a slice of its own. */
async function farTable(onWait: (job: string, fraction?: number) => unknown) {
  const table = await newTable({ nearEntries: 0, checkpointInterval: 4, onWait })
  await table.play(ana, ...Array(20).fill(adjusts('xp', 1)))
  let now = performance.now()
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 100))
  return Object.assign(table, { [Symbol.dispose]: () => clock.mockRestore() })
}

test('while a far correction runs, reads see the table as it was, and a write waits its turn', async () => {
  const [heard, seen] = [[], []]
  let late
  using table = await farTable((_, fraction) => {
    heard.push(fraction)
    if (fraction !== undefined) seen.push(table.show('ana'))
    late ??= table.entry(adjusts('xp', 100))
  })
  expect(await table.entry(lowers)).toBe(22)
  expect(await late).toBe(23)
  expect(heard.at(-1)).toBeUndefined()
  expect(heard.length).toBeGreaterThan(20)
  expect(new Set((await Promise.all(seen)).map(({ xp }) => xp))).toEqual(new Set([20]))
  expect((await table.show('ana')).xp).toBe(127)
  expect((await audit(table.path)).findings).toEqual([])
})

test.each([
  ['while it is decided', 5, {}],
  ['while it is written', 30, {}],
  ['as a preview', 5, { preview: true }],
])('a far correction that is cancelled %s writes nothing', async (_, slices, handling) => {
  let heard = 0
  using table = await farTable(() => ++heard === slices && table.campaign.cancelCorrection())
  expect((await table.refusal({ ...lowers, ...handling })).message).toContain('cancelled')
  expect(await table.play(adjusts('xp', 1))).toMatchObject({ entry: 22, view: { xp: 21 } })
  expect((await audit(table.path)).findings).toEqual([])
})
