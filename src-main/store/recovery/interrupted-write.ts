import { copyFileSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, dirname, join } from 'node:path'
import Sqlite, { type Database, type Options } from 'better-sqlite3'
import { attempt } from 'es-toolkit'
import { Connection } from '../file/connection'
import { asFault, Damage, errorCode, fileRefusal, Unusable, type Warn } from '../file/faults'
import { formatOf, isCampaign, migrations } from '../file/migrations'
import { fileStamp, flush } from '../file/new-files'
import { journalOf, statOf } from '../file/watch'
import { checkpointIntervalOf } from '../projections/projections'
import { rebuildProjections } from '../upgrading'
import { isUnreadable, soundnessOf, type Soundness } from './soundness'

export const setAsideFolder = (path: string): string => `${path}.set-aside`

function withDatabase<Result>(path: string, options: Options, work: (database: Database) => Result): Result {
  const database = new Sqlite(path, { fileMustExist: true, ...options })
  try {
    return work(database)
  } finally {
    database.close()
  }
}

/**
 * Whether the journal's writer has died. SQLite then wants to roll the file back, and a read-only connection fails
 * with this code. A live writer's journal gives no such error.
 */
function wasInterrupted(path: string): boolean {
  const [error] = attempt(() => withDatabase(path, { readonly: true, timeout: 0 }, formatOf))
  return errorCode(error) === 'SQLITE_READONLY_ROLLBACK'
}

interface Trial extends Soundness {
  /** False for a file that is known to be another program's, or a newer version's. */
  isOurs: boolean
}

function examine(path: string): Trial {
  try {
    return withDatabase(path, {}, (database) =>
      isCampaign(database) && formatOf(database) <= migrations.length
        ? { isOurs: true, ...soundnessOf(new Connection(database)) }
        : { isOurs: false, entries: -1, fault: 'it is not a campaign that this version reads' },
    )
  } catch (error) {
    if (!isUnreadable(error)) throw error
    return { isOurs: true, entries: -1, fault: 'it cannot be read' }
  }
}

/** What the file is by itself, and what it would be with the journal played into it. Both are tried on copies. */
function tryBothWays(path: string): { alone: Trial; played: Trial } {
  const folder = mkdtempSync(join(tmpdir(), 'spell-ledger-copy-'))
  try {
    const copy = join(folder, 'trial')
    copyFileSync(path, copy)
    const alone = examine(copy)
    copyFileSync(journalOf(path), journalOf(copy))
    return { alone, played: examine(copy) }
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}

function shouldPlay(alone: Trial, played: Trial): boolean {
  if (!alone.fault) return !played.fault && sameEnd(alone, played)
  return !played.fault || played.entries >= alone.entries
}

const sameEnd = (one: Trial, other: Trial): boolean =>
  one.hash?.toString('hex') === other.hash?.toString('hex')

/** The journal's copy has a name that SQLite does not look for, so opening the file's copy changes neither. */
function setAside(path: string): string {
  try {
    mkdirSync(setAsideFolder(path), { recursive: true })
    const folder = mkdtempSync(join(setAsideFolder(path), `${fileStamp(new Date())} `))
    const copy = join(folder, basename(path))
    for (const [from, to] of [[path, copy] as const, [journalOf(path), `${copy}.journal`] as const]) {
      copyFileSync(from, to)
      flush(to)
    }
    return folder
  } catch (error) {
    const cause = (asFault(setAsideFolder(path), error) as Error).message.replace(/\.$/, '')
    const needs =
      'has the journal of an interrupted write beside it, and both must be set aside before it opens'
    throw fileRefusal(path, `${needs}. Nothing was changed, because ${cause}`)
  }
}

/** Opening a journal can touch its owner, so only its content's time counts. */
function journalStamp(path: string): string | undefined {
  const journal = statOf(journalOf(path))
  return journal && `${journal.ino} ${journal.size} ${journal.mtimeNs}`
}

/** It stops short if the journal is not the one that it began with, as when another process is recovering the same file. */
function recover(path: string, isSameJournal: () => boolean, warn: Warn): void {
  const { alone, played } = tryBothWays(path)
  if (!isSameJournal()) return
  if (!alone.isOurs && played.fault)
    throw new Unusable(path, 'is not a campaign that this version of Spell Ledger reads')
  if (alone.fault && played.fault && Math.max(alone.entries, played.entries) < 1)
    throw new Damage(path, 'it cannot be read, with the journal beside it or without')
  const folder = setAside(path)
  if (!isSameJournal()) return
  const plays = shouldPlay(alone, played)
  // Any read through a writable connection makes SQLite play the journal.
  if (plays) withDatabase(path, {}, formatOf)
  else rmSync(journalOf(path))
  // If the file is sound either way, the commit may have reached the log but not every projection, so those are rebuilt.
  if (!plays && !played.fault) withDatabase(path, {}, rebuild)
  const done = plays
    ? 'The unfinished write was taken back'
    : 'The file does not need it, so it was not applied'
  const place = join(basename(dirname(folder)), basename(folder))
  warn(
    `“${basename(path)}” had the journal of an interrupted write beside it. ${done}. Both files were first set aside, as they were found, in “${place}”.`,
  )
}

/**
 * SQLite plays a leftover journal into whatever file has the name, even a newer copy or a backup that has since been put
 * there. So a file that is whole by itself keeps every entry that it has, and only a torn one is rolled back.
 */
export function recoverInterruptedWrite(path: string, warn: Warn): void {
  for (let found = journalStamp(path); found && wasInterrupted(path); found = journalStamp(path)) {
    const isSameJournal = (): boolean => journalStamp(path) === found
    const [error] = attempt(() => isSameJournal() && recover(path, isSameJournal, warn))
    if (error && (isSameJournal() || errorCode(error) !== 'ENOENT')) throw error
  }
}

function rebuild(database: Database): void {
  const connection = new Connection(database)
  if (checkpointIntervalOf(connection) !== undefined)
    database.transaction(() => rebuildProjections(connection)).immediate()
}
