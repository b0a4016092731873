import { copyFileSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { difference } from 'es-toolkit'
import { describe, expect, test } from 'vitest'
import { audit } from '@main/campaign/audit/audit'
import { exportJsonl } from '@main/exchange/jsonl-export'
import { importJsonl } from '@main/exchange/jsonl-import'
import { rebuildProjections } from '@main/store/store'
import { reads } from '@shared/contract'
import { adjusts } from '../support/mages'
import { scratchPath } from '../support/scratch'
import { newTable, reopen, type Table } from '../support/table'
import { callTypes, eventTypes, filesOf, linesOf, releasedFolder, type Exchange } from './transcript'

const releases = readdirSync(releasedFolder).map((name) => {
  const files = filesOf(join(releasedFolder, name))
  return { name, files, exported: linesOf(files.jsonl), transcript: linesOf(files.transcript) as Exchange[] }
})

/** A reply may gain fields, and a chance may move in its last digits. Nothing else may differ. */
function expectAlike(reply: object, recorded: Exchange, unless?: string) {
  const loosely = (key: string, value: unknown) =>
    key === unless
      ? undefined
      : typeof value === 'number' && value % 1 !== 0
        ? expect.closeTo(value, 10)
        : value
  expect(JSON.parse(JSON.stringify(reply)), JSON.stringify(recorded.call)).toMatchObject(
    JSON.parse(JSON.stringify(recorded.reply), loosely),
  )
}

describe.each(releases)('the campaign of $name', ({ files, exported, transcript }) => {
  const { seal } = exported.at(-1)
  const entries = exported.length - 2

  function copy() {
    const path = scratchPath()
    copyFileSync(files.campaign, path)
    return path
  }

  /** Every read in a transcript comes after its last entry. */
  async function expectWhole(table: Table) {
    for (const recorded of transcript.filter(({ call }) => reads.has(call.type)))
      expectAlike(await table.send(recorded.call), recorded)
    expect(await audit(table.path, { seal })).toMatchObject({ entries, seal, findings: [] })
  }

  test('opens, answers alike and audits clean', async () => {
    await expectWhole(await reopen(copy()))
  })

  test('does so from its log alone', async () => {
    const table = await reopen(copy())
    const { connection } = table.campaign.store
    await connection.write(() => rebuildProjections(connection))
    await expectWhole(await reopen(table.path))
  })

  test('does so from its jsonl', async () => {
    const path = scratchPath()
    await importJsonl(files.jsonl, path)
    await expectWhole(await reopen(path))
  })

  test('exports the same jsonl', async () => {
    const { path } = await reopen(copy())
    const lines = (await text(exportJsonl(path, expect.unreachable))).trimEnd().split('\n')
    expect(lines.map((line) => JSON.parse(line))).toMatchObject(exported)
  })

  test('can be played on, and corrected from its start', async () => {
    const table = await reopen(copy())
    const { xp } = await table.show('ana')
    await table.play(adjusts('xp', 2), {
      type: 'entry.insert',
      before: 2,
      command: adjusts('xp', 3),
      override: 'Forgotten',
    })
    expect((await table.show('ana')).xp).toBe(xp + 5)
    expect(await audit(table.path, { seal })).toMatchObject({ entries: entries + 2, findings: [] })
  })

  test('is answered alike, call by call, when it is played again', async () => {
    let given = structuredClone(transcript[0])
    const table = await newTable({
      now: () => new Date(given.at),
      roller: () => given.faces.shift(),
      newId: () => given.ids.shift(),
    })
    for (const recorded of transcript) {
      given = structuredClone(recorded)
      // A seal covers the campaign's id, which is new.
      expectAlike(await table.send(recorded.call), recorded, 'seal')
    }
  })
})

test('between them, the releases use every call and every event', () => {
  const accepted = releases.flatMap(({ transcript }) => transcript).filter(({ reply }) => reply.ok)
  const events = releases.flatMap(({ exported }) => exported).flatMap(({ events = [] }) => events)
  const typesOf = (items: { type: string }[]) => items.map(({ type }) => type)
  expect(difference(callTypes, typesOf(accepted.map(({ call }) => call)))).toEqual([])
  expect(difference(eventTypes, typesOf(events))).toEqual([])
})
