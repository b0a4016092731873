import { expect, test } from 'vitest'
import { GeneratedPlay } from '../../../support/generated-play'
import { adjusts, ana } from '../../../support/mages'
import { given } from '../../../support/table'

const changes = (table, since, fields = {}) =>
  table.view({ type: 'log.changes', since, audience: 'players', ...fields })

test('the players hear of what is new, changed or gone, and of nothing secret', async () => {
  const table = await given(ana, adjusts('willpower', -1), { type: 'note.add', text: 'Rain' })
  expect(await changes(table, 1)).toMatchObject({ head: 3, entries: [{ entry: 2 }, { entry: 3 }] })

  const secret = await table.entry({ type: 'note.add', text: 'A trap', secret: true })
  await table.play({ type: 'entry.undo', entry: secret })
  expect(await changes(table, 3)).toEqual({ head: 5, entries: [] })
  expect(await changes(table, 4)).toEqual({ head: 5, entries: [] })

  await table.play({ type: 'entry.amend', entry: 2, changes: { by: -2 } })
  await table.play({ type: 'entry.amend', entry: 3, changes: { secret: true } })
  const { entries } = await changes(table, 5)
  expect(entries).toMatchObject([{ entry: 2, changes: [{ by: -2 }] }, { entry: 3 }])
  expect(entries[1]).toEqual({ entry: 3, gone: true })
})

test('a head that is yet to come is refused', async () => {
  expect(await (await given(ana)).refusal({ type: 'log.changes', since: 2 })).toMatchObject({ code: 'state' })
})

test('a reply that stops short keeps its head, and says where to go on', async () => {
  const table = await given(ana, adjusts('willpower', -1), adjusts('willpower', -1))
  expect(await changes(table, 0, { limit: 2 })).toMatchObject({ head: 0, next: 2, entries: [{}, {}] })
  expect(await changes(table, 0, { limit: 2, after: 2 })).toMatchObject({ head: 3, entries: [{ entry: 3 }] })
})

test.each(['players', 'storyteller'])(
  'a copy kept by changes alone stays the %s’s ledger',
  async (audience) => {
    const play = new GeneratedPlay(['mage'])
    const table = await given(...play.setup)
    const choose = play.chooser(7)
    const copy = new Map()
    for (let [turn, since] = [0, 0]; turn < 120; turn++) {
      const entry = choose.int(1, Math.max(1, since))
      const command = choose.one(
        ...Array.from({ length: 4 }, () => play.command(choose)),
        { type: 'entry.undo', entry: Math.max(entry, play.setup.length + 1) },
        { type: 'entry.amend', entry, changes: { secret: choose.oneIn(3) } },
        { type: 'entry.insert', before: entry, command: adjusts('willpower', -1) },
      )
      if ((await table.send(command)).ok && !command.type.startsWith('entry.')) play.accepted(command)
      if (choose.oneIn(2)) continue
      const { head, entries } = await changes(table, since, { audience })
      for (const line of entries) {
        expect(line).not.toEqual(copy.get(line.entry))
        if (line.gone) expect(copy.delete(line.entry)).toBe(true)
        else copy.set(line.entry, line)
      }
      since = head
      const { lines } = await table.view({ type: 'log.show', audience, limit: 1000 })
      expect(copy).toEqual(new Map(lines.map((line) => [line.entry, line])))
    }
  },
)
