import { copyFileSync, existsSync, readFileSync } from 'node:fs'
import { text } from 'node:stream/consumers'
import { describe, expect, test } from 'vitest'
import { audit } from '@main/campaign/audit/audit'
import { exportJsonl } from '@main/exchange/jsonl/jsonl-export'
import { importJsonl } from '@main/exchange/jsonl/jsonl-import'
import { backupFolder, backupsOf } from '@main/store/file/backup-list'
import { migrations } from '@main/store/file/migrations'
import { rebuildProjections } from '@main/store/upgrading'
import { reads } from '@shared/contract'
import { adjusts } from '../support/mages'
import { unscaled } from '../support/pictures'
import { run } from '../support/program'
import { scratchPath } from '../support/scratch'
import { newTable, reopen, type Table } from '../support/table'
import { differences } from './alike'
import { readReleases, type Exchange } from './transcript'

/** SQLite keeps `user_version` at this place in a file's header. */
const formatOf = (path: string) => readFileSync(path).readUInt32BE(60)

function expectAlike(reply: object, recorded: Exchange, unless?: string) {
  const pinned = JSON.parse(JSON.stringify(recorded.reply), (key, value) =>
    key === unless ? undefined : value,
  )
  expect(differences(JSON.parse(JSON.stringify(reply)), pinned), JSON.stringify(recorded.call)).toEqual([])
}

describe.each(readReleases())('the campaign of $name', ({ files, exported, transcript }) => {
  const { seal } = exported.at(-1)
  const entries = exported.filter((line) => 'number' in line).length

  function copy() {
    const path = scratchPath()
    copyFileSync(files.campaign, path)
    return path
  }

  /** Every read in a transcript comes after its last entry. */
  async function expectWhole(table: Table) {
    for (const recorded of transcript.filter(({ call }) => reads.has(call.type)))
      expectAlike(await table.send(recorded.call, recorded.seat), recorded)
    expect(await audit(table.path, { seal })).toMatchObject({ entries, seal, findings: [] })
  }

  test('opens, answers alike and audits clean', async () => {
    await expectWhole(await reopen(copy()))
  })

  test.runIf(formatOf(files.campaign) < migrations.length)(
    'is backed up as it was before it is migrated',
    async () => {
      const { path } = await reopen(copy())
      const [{ file, reason }] = backupsOf(path)
      expect(reason).toBe('migration')
      expect(formatOf(`${backupFolder(path)}/${file}`)).toBe(formatOf(files.campaign))
    },
  )

  test.each([['log'], ['show'], ['verify'], ['export', '--format', 'md'], ['export', '--format', 'jsonl']])(
    'is left as it is by %s',
    (command, ...options) => {
      const path = copy()
      expect(run([command, path, ...options])).toMatchObject({ status: 0, stderr: '' })
      expect(readFileSync(path).equals(readFileSync(files.campaign))).toBe(true)
      expect(existsSync(backupFolder(path))).toBe(false)
    },
  )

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
      if (recorded.picture) await table.campaign.addPicture(unscaled(Buffer.from(recorded.picture, 'base64')))
      // A seal covers the campaign's id, which is new.
      expectAlike(await table.send(recorded.call, recorded.seat), recorded, 'seal')
    }
  })
})
