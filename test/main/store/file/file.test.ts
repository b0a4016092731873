import { createHash } from 'node:crypto'
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs'
import Sqlite from 'better-sqlite3'
import { expect, test } from 'vitest'
import { audit } from '@main/campaign/audit/audit'
import { Campaign } from '@main/campaign/campaign'
import { adjusts, ana, beginsWard, rolls } from '../../../support/mages'
import { scratchPath } from '../../../support/scratch'
import { given, reopen } from '../../../support/table'

test.each([
  "UPDATE entries SET at = ''",
  'DELETE FROM entries',
  "UPDATE events SET data = ''",
  'DELETE FROM events',
  'DELETE FROM campaign',
  'INSERT OR REPLACE INTO entries SELECT * FROM entries',
  'INSERT OR REPLACE INTO events SELECT * FROM events',
])('the log refuses %s', async (sql) => {
  const database = new Sqlite((await given(ana)).path)
  expect(() => database.exec(sql)).toThrow('append-only')
  database.close()
})

test('an entry’s hash is SHA-256 over the previous hash and its stored text, each part after its length', async () => {
  const database = new Sqlite((await given({ type: 'campaign.set', name: 'Café' })).path)
  const digest = (parts) =>
    createHash('sha256')
      .update(parts.map((part) => `${Buffer.from(`${part}`).length}:${part}`).join(''))
      .digest('hex')
  const row = (sql) => database.prepare(sql).raw().get() as unknown[]
  const parts = [
    digest(row('SELECT id, format FROM campaign')),
    ...row('SELECT number, at, revision, command, facts FROM entries'),
    ...row('SELECT for_entry, type, version, character, data FROM events'),
  ]
  expect(row('SELECT lower(hex(hash)) FROM entries')).toEqual([digest(parts)])
  database.close()
})

test('the roll, the spend and the Paradox are separate events of one entry', async () => {
  const database = new Sqlite((await given(ana, beginsWard(), { ...rolls(9, 9, 9), willpower: true })).path)
  const types = database
    .prepare("SELECT coalesce(data ->> 'pool', type) FROM events WHERE entry = 3 AND character = 'ana'")
    .pluck()
    .all()
  expect(types).toEqual(expect.arrayContaining(['willpower', 'dice.rolled', 'paradox']))
  database.close()
})

test('a copy of the open file holds every acknowledged entry', async () => {
  const table = await given(ana, adjusts('xp', 4))
  const copy = scratchPath()
  copyFileSync(table.path, copy)
  expect(await (await reopen(copy)).show('ana')).toMatchObject({ xp: 4 })
})

test('two connections catch up with each other, corrections included, and never fork', async () => {
  const one = await given(ana)
  const other = await reopen(one.path)
  const replies = await Promise.all(
    Array.from({ length: 20 }, (_, index) => (index % 2 ? one : other).play(adjusts('xp', 1))),
  )
  expect(new Set(replies.map(({ entry }) => entry)).size).toBe(20)
  await other.play({ type: 'entry.undo', entry: 2 })
  expect(await one.view(adjusts('xp', 1))).toMatchObject({ xp: 20 })
  expect((await audit(one.path)).findings).toEqual([])
})

test.each([
  ['is empty', (path) => writeFileSync(path, '')],
  ['is not a Spell Ledger campaign', (path) => writeFileSync(path, 'Dear diary, '.repeat(50))],
  ['is not a Spell Ledger campaign', (path) => new Sqlite(path).exec('CREATE TABLE recipes (name)').close()],
  [
    'was written by a newer Spell Ledger',
    async (path) => {
      await (await Campaign.create(path)).close()
      new Sqlite(path).exec('PRAGMA user_version = 99').close()
    },
  ],
])('a file that %s is refused by name and left as it was', async (cause, make) => {
  const path = scratchPath('other.campaign')
  await make(path)
  const before = readFileSync(path)
  await expect(Campaign.open(path)).rejects.toThrow(`“other.campaign” ${cause}`)
  expect(readFileSync(path).equals(before)).toBe(true)
})
