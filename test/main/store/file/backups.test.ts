import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { audit } from '@main/campaign/audit/audit'
import { backupFolder, backupsOf } from '@main/store/file/backup-list'
import { expired } from '@main/store/file/backups'
import { migrations } from '@main/store/file/migrations'
import { Store } from '@main/store/store'
import { adjusts, ana } from '../../../support/mages'
import { given, newTable } from '../../../support/table'

const night = [
  { type: 'night.begin', id: 'one', playedOn: '2026-03-14' },
  { type: 'night.end', night: 'one' },
]

test('one is made at the end of a night, and before the first entry of each later day', async () => {
  let now = new Date(2026, 2, 14, 21, 30)
  const table = await newTable({ now: () => now })
  await table.play(ana, ...night, adjusts('xp', 1))
  now = new Date(2026, 2, 15, 9, 5)
  await table.play(adjusts('xp', 1), adjusts('xp', 1))
  const backups = backupsOf(table.path)
  expect(backups).toMatchObject([
    { at: '2026-03-15T09:05:00', reason: 'daily', entries: 4 },
    { at: '2026-03-14T21:30:00', reason: 'night', entries: 3 },
  ])
  expect(await audit(join(backupFolder(table.path), backups[1].file))).toMatchObject({
    entries: 3,
    findings: [],
  })
})

test('one is made before a migration, in the old format', async () => {
  const { path } = await given(ana)
  await (await Store.open(path, [...migrations, 'ALTER TABLE campaign ADD COLUMN later TEXT'])).close()
  const [{ reason, file }] = backupsOf(path)
  expect(reason).toBe('migration')
  expect(await audit(join(backupFolder(path), file))).toMatchObject({ entries: 1, findings: [] })
})

test('one that fails is reported, and costs no entry', async () => {
  const table = await given(ana)
  const troubles = []
  table.campaign.backups.onTrouble = (message) => troubles.push(message)
  writeFileSync(backupFolder(table.path), 'in the way')
  expect(await table.play(...night)).toMatchObject({ entry: 3 })
  expect(troubles).toEqual([expect.stringContaining('The backup was not made.')])
})

test('rotation keeps the newest 10, the last of each of 12 months, and those from before a migration', () => {
  const made = (year, month, day, reason = 'daily') => ({
    at: `${year}-${String(month).padStart(2, '0')}-${day}T20:00:00`,
    reason,
    file: '',
    entries: 0,
  })
  const december = Array.from({ length: 12 }, (_, index) => made(2026, 12, 28 - index))
  const months = Array.from({ length: 11 }, (_, index) => [
    made(2026, 11 - index, 20),
    made(2026, 11 - index, 10),
  ])
  const old = [made(2025, 12, 20), made(2025, 11, 20, 'migration')]
  expect(expired([...december, ...months.flat(), ...old] as any)).toEqual([
    ...december.slice(10),
    ...months.map(([, earlier]) => earlier),
    old[0],
  ])
})
