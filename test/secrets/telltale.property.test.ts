import fc from 'fast-check'
import { expect, test } from 'vitest'
import { registry } from '@shared/contract'
import { GeneratedPlay, parts } from '../support/generated-play'
import { newTable, type Table } from '../support/table'

const word = 'Zanzibar'
const worded = ['name', 'effect', 'intention', 'text', 'title', 'next', 'label', 'reason', 'on']

/** A command made secret, with the telltale word in every text that it has. */
function hasSecrets(command) {
  const texts = worded.filter((field) => typeof command[field] === 'string').map((field) => [field, word])
  return { ...command, ...Object.fromEntries(texts), secret: true, note: word, author: word, override: word }
}

/** Every reply that the players' window can get. */
async function everythingSeen(table: Table, ids: string[]) {
  const ask = (call): Promise<any> => table.campaign.answer(JSON.stringify(call), { audience: 'players' })
  const now = await ask({ type: 'table.show' })
  const entries = Array.from({ length: now.view.head }, (_, index) => index + 1)
  const calls = [
    ...['log.show', 'agenda.show', 'rules.show', 'show'].map((type) => ({ type })),
    ...['night.begin', 'scene.end'].map((kind) => ({ type: 'headings.show', kind })),
    ...ids.map((id) => ({ type: 'show', id })),
    ...entries.flatMap((entry) => [
      { type: 'entry.show', entry },
      { type: 'table.show', at: entry, as: 'recorded' },
    ]),
  ]
  const replies = [now]
  for (const call of calls) replies.push(await ask(call))
  for (const { id, gauges } of now.view.characters) {
    for (const { name, value } of gauges) {
      const explained = await ask({ type: 'pool.explain', character: id, pool: name, limit: 1000 })
      expect(explained.view.steps.reduce((sum, { by }) => sum + by, 0)).toBe(value)
      replies.push(explained)
    }
  }
  expect(replies.filter(({ error }) => error?.code === 'storage')).toEqual([])
  return { text: JSON.stringify(replies), found: (await ask({ type: 'log.show', search: word })).view.lines }
}

test('no secret text reaches the players, through any read, after any play', async () => {
  const property = fc.asyncProperty(fc.array(fc.nat(), { minLength: 100, maxLength: 120 }), async (seeds) => {
    const table = await newTable({ checkpointInterval: 7, roller: () => 8 })
    const play = new GeneratedPlay(parts)
    let head = (await table.play(...play.setup)).entry
    for (const seed of seeds) {
      const choose = play.chooser(seed)
      const plain = play.command(choose)
      const command = choose.oneIn(registry.rulebook.command(plain.type).creates ? 2 : 5)
        ? hasSecrets(plain)
        : plain
      const { entry } = await table.send(command)
      if (entry) play.accepted(command)
      const undo = { type: 'entry.undo', entry: choose.int(play.setup.length + 1, head + 1), note: word }
      head = (choose.oneIn(8) && (await table.send(undo)).entry) || (entry ?? head)
    }
    const { text, found } = await everythingSeen(table, play.ids)
    expect(text.match(new RegExp(`.{0,300}${word}.{0,60}`))?.[0]).toBeUndefined()
    expect(found).toEqual([])
    expect((await table.view({ type: 'log.show', search: word })).lines).not.toEqual([])
  })
  await fc.assert(property, { seed: 7, numRuns: Number(process.env.PROPERTY_RUNS ?? 8), endOnFailure: true })
}, 600_000)
