import { randomUUID } from 'node:crypto'
import { rmSync, statSync, writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import Sqlite, { type Database } from 'better-sqlite3'
import { registry } from '@shared/contract'
import { Connection, whenFree } from './connection'
import { asFault, fileRefusal } from './faults'
import type { Origin } from '../log/hash'
import { formatOf, migrate, migrations } from './migrations'
import { createProjections } from '../projections/projections'

/** "SpLd" */
const applicationId = 0x53704c64

// A rollback journal keeps the whole campaign in the one file, so that it is safe to copy while the app is idle.
// Without recursive triggers, INSERT OR REPLACE would walk past the append-only ones.
const settings = `
  PRAGMA journal_mode = DELETE;
  PRAGMA synchronous = EXTRA;
  PRAGMA fullfsync = ON;
  PRAGMA cache_size = -2000;
  PRAGMA trusted_schema = OFF;
  PRAGMA cell_size_check = ON;
  PRAGMA recursive_triggers = ON;`

export function checkFormat(database: Database, newest = migrations.length): void {
  const format = formatOf(database)
  if (format > newest) {
    const versions = `file format ${format}; this version reads up to ${newest}`
    throw fileRefusal(database.name, `was written by a newer Spell Ledger (${versions})`)
  }
}

/** Refuses a file that holds an entry which today's rules could not decide as it was decided. */
export function checkRevision(connection: Connection): void {
  const revision =
    connection.value<number | null>('SELECT max(revision) FROM entries WHERE revision > 2') ?? 0
  if (revision > registry.rulebook.revision) {
    const versions = `rules revision ${revision}; this version knows up to ${registry.rulebook.revision}`
    throw fileRefusal(connection.database.name, `was written by a newer Spell Ledger (${versions})`)
  }
}

async function connect(path: string, check: (database: Database) => void): Promise<Connection> {
  const database = new Sqlite(resolve(path), { fileMustExist: true, timeout: 0 })
  try {
    await whenFree(() => {
      check(database)
      database.exec(settings)
    })
    return new Connection(database)
  } catch (error) {
    database.close()
    throw error
  }
}

/** Opens a campaign file without changing it. Any other file is refused by name. */
export async function openFile(path: string, newest?: number): Promise<Connection> {
  try {
    const file = statSync(path, { throwIfNoEntry: false })
    if (!file) throw fileRefusal(path, 'does not exist')
    if (!file.isFile()) throw fileRefusal(path, 'is not a file, so it is not a campaign')
    if (file.size === 0) throw fileRefusal(path, 'is empty, so it is not a campaign')
    return await connect(path, (database) => {
      if (database.pragma('application_id', { simple: true }) !== applicationId) {
        throw fileRefusal(path, 'is not a Spell Ledger campaign')
      }
      checkFormat(database, newest)
    })
  } catch (error) {
    throw asFault(path, error)
  }
}

/** Opens a file that is shorter than its header says, to read only. SQLite allows that with a writable schema. */
export function openForSalvage(path: string): Connection {
  const database = new Sqlite(resolve(path), { readonly: true, timeout: 0 }).unsafeMode(true)
  database.pragma('writable_schema = ON')
  return new Connection(database)
}

export interface NewFile {
  origin?: Origin
  checkpointInterval?: number
}

/** Makes an empty campaign. It never overwrites. */
export async function createFile(
  path: string,
  { origin, checkpointInterval }: NewFile = {},
): Promise<Connection> {
  try {
    writeFileSync(path, '', { flag: 'wx' })
  } catch (error) {
    throw asFault(path, error)
  }
  let connection: Connection | undefined
  try {
    const opened = (connection = await connect(path, () => undefined))
    await opened.write(() => {
      opened.database.pragma(`application_id = ${applicationId}`)
      migrate(opened.database)
      opened
        .sql('INSERT INTO campaign VALUES (@id, @format)')
        .run(origin ?? { id: randomUUID(), format: migrations.length })
      createProjections(opened, checkpointInterval)
    })
    return opened
  } catch (error) {
    await connection?.close()
    rmSync(path, { force: true })
    throw asFault(path, error)
  }
}
