import { randomUUID } from 'node:crypto'
import { rmSync, statSync, writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import Sqlite, { type Database } from 'better-sqlite3'
import { registry } from '@shared/contract'
import { Connection, whenFree } from './connection'
import { asFault, fileRefusal, Unusable, type Warn } from './faults'
import type { Origin } from '../log/hash'
import { applicationId, checkFormat, isCampaign, migrate, migrations } from './migrations'
import { createLookups, tailTables } from '../projections/lookup-tables'
import { createProjections } from '../projections/projections'
import { recoverInterruptedWrite } from '../recovery/interrupted-write'
import { FileWatch } from './watch'

// A rollback journal keeps the whole campaign in the one file, so that it is safe to copy while the app is idle.
// Without spilling, nothing reaches the file before the commit. So a long write locks no reader out, and taking it back
// cannot harm a copy that has been written over the file meanwhile.
// Without recursive triggers, INSERT OR REPLACE would walk past the append-only ones.
const settings = `
  PRAGMA journal_mode = DELETE;
  PRAGMA synchronous = EXTRA;
  PRAGMA fullfsync = ON;
  PRAGMA cache_size = -2000;
  PRAGMA cache_spill = OFF;
  PRAGMA trusted_schema = OFF;
  PRAGMA cell_size_check = ON;
  PRAGMA recursive_triggers = ON;`

/** Refuses a file that holds an entry which today's rules could not decide as it was decided. */
export function checkRevision(connection: Connection): void {
  // The bound is that of a partial index in the migrations, which keeps this from reading every entry.
  const revision =
    connection.value<number | null>('SELECT max(revision) FROM entries WHERE revision > 3') ?? 0
  if (revision > registry.rulebook.revision) {
    const versions = `rules revision ${revision}; this version knows up to ${registry.rulebook.revision}`
    throw fileRefusal(connection.database.name, `was written by a newer Spell Ledger (${versions})`)
  }
}

async function connect(path: string, check: (database: Database) => void, warn: Warn): Promise<Connection> {
  const database = new Sqlite(resolve(path), { fileMustExist: true, timeout: 0 })
  try {
    const watch = new FileWatch(database, (file) => recoverInterruptedWrite(file, warn))
    await whenFree(() => {
      watch.before('read')
      check(database)
      database.exec(settings)
    })
    await whenFree(() => database.exec(tailTables))
    return new Connection(database, watch)
  } catch (error) {
    database.close()
    throw error
  }
}

export interface Opening {
  /** The newest format to accept. */
  newest?: number
  warn?: Warn
}

/** Opens a campaign file, and changes it only to recover from an interrupted write. Any other file is refused by name. */
export async function openFile(
  path: string,
  { newest, warn = console.error }: Opening = {},
): Promise<Connection> {
  try {
    const file = statSync(path, { throwIfNoEntry: false })
    if (!file) throw new Unusable(path, 'does not exist')
    if (!file.isFile()) throw fileRefusal(path, 'is not a file, so it is not a campaign')
    if (file.size === 0) throw new Unusable(path, 'is empty, so it is not a campaign')
    const check = (database: Database): void => {
      if (!isCampaign(database)) throw new Unusable(path, 'is not a Spell Ledger campaign')
      checkFormat(database, newest)
    }
    return await connect(path, check, warn)
  } catch (error) {
    throw asFault(path, error)
  }
}

export async function withFile<Result>(
  path: string,
  work: (file: Connection) => Promise<Result>,
): Promise<Result> {
  const file = await openFile(path)
  return work(file).finally(() => file.close())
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
  warn?: Warn
}

/** Makes an empty campaign. It never overwrites. */
export async function createFile(
  path: string,
  { origin, checkpointInterval, warn = console.error }: NewFile = {},
): Promise<Connection> {
  try {
    writeFileSync(path, '', { flag: 'wx' })
  } catch (error) {
    throw asFault(path, error)
  }
  let connection: Connection | undefined
  try {
    const opened = (connection = await connect(path, () => undefined, warn))
    await opened.write(() => {
      opened.database.pragma(`application_id = ${applicationId}`)
      migrate(opened.database)
      opened
        .sql('INSERT INTO campaign VALUES (@id, @format)')
        .run(origin ?? { id: randomUUID(), format: migrations.length })
      createProjections(opened, checkpointInterval)
      createLookups(opened, 0)
    })
    return opened
  } catch (error) {
    await connection?.close()
    rmSync(path, { force: true })
    throw asFault(path, error)
  }
}
