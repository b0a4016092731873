import type { Database } from 'better-sqlite3'
import { fileRefusal } from './faults'

/** "SpLd" */
export const applicationId = 0x53704c64

const files = import.meta.glob<string>('../../../migrations/*.sql', {
  query: '?raw',
  import: 'default',
  eager: true,
})

/** In order. A file's format is the number of these that have been run on it. */
export const migrations: readonly string[] = Object.keys(files)
  .sort()
  .map((name) => files[name] as string)

export function formatOf(database: Database): number {
  return database.pragma('user_version', { simple: true }) as number
}

export function isCampaign(database: Database): boolean {
  return database.pragma('application_id', { simple: true }) === applicationId
}

export function checkFormat(database: Database, newest = migrations.length): void {
  const format = formatOf(database)
  if (format > newest) {
    const versions = `file format ${format}; this version reads up to ${newest}`
    throw fileRefusal(database.name, `was written by a newer Spell Ledger (${versions})`)
  }
}

/** Call inside a write transaction, so that a file is migrated whole or not at all. */
export function migrate(database: Database, steps: readonly string[] = migrations): void {
  for (const step of steps.slice(formatOf(database))) database.exec(step)
  database.pragma(`user_version = ${steps.length}`)
}
