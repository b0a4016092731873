import { existsSync, realpathSync, statSync, type BigIntStats } from 'node:fs'
import type { Database } from 'better-sqlite3'
import { FileChanged } from './faults'

export const journalOf = (path: string): string => `${path}-journal`

export const statOf = (path: string): BigIntStats | undefined =>
  statSync(path, { bigint: true, throwIfNoEntry: false })

/** Differs once a file has been written to or replaced. */
const stampOf = (file?: BigIntStats): string =>
  file ? `${file.ino} ${file.size} ${file.mtimeNs} ${file.ctimeNs}` : ''

/**
 * Looks at an open file before each transaction. SQLite trusts its cache for as long as the file's count of commits stays
 * the same, which it does when another copy with as many is written over this one.
 */
export class FileWatch {
  /** How often something else has been seen to write to the file. */
  changes = 0
  /** Whether the name has come to mean another file, or none. The one that was opened can still be read. */
  isMoved = false
  /** SQLite keeps the journal beside the file itself, not beside a link to it. */
  private readonly path: string
  private readonly inode?: bigint
  private stamp: string

  /** `recover` deals with a journal beside the file, before SQLite can play it unasked. */
  constructor(
    private readonly database: Database,
    private readonly recover: (path: string) => void,
  ) {
    this.path = realpathSync(database.name)
    const file = statOf(this.path)
    this.inode = file?.ino
    this.stamp = stampOf(file)
  }

  before(purpose: 'read' | 'write'): void {
    const { database } = this
    const hasJournal = existsSync(journalOf(this.path))
    let file = statOf(database.name)
    this.isMoved = file?.ino !== this.inode
    if (this.isMoved) {
      // A journal now belongs to the file that took the name, and SQLite would play it into ours on a read.
      if (purpose === 'write' || hasJournal) throw new FileChanged(database.name, 'moved')
      return
    }
    // A copy in progress begins by emptying the file, which SQLite would take for a new database.
    if (file?.size === 0n && stampOf(file) !== this.stamp) throw new FileChanged(database.name, 'overwritten')
    if (hasJournal) {
      this.recover(this.path)
      file = statOf(this.path)
    }
    const isChanged = stampOf(file) !== this.stamp
    if (isChanged) {
      this.changes++
      this.stamp = stampOf(file)
      // Makes SQLite read the schema again.
      database.exec('PRAGMA writable_schema = RESET')
    }
    // Drops SQLite's cached pages. A write always does, since a file's times are too coarse to show every change.
    if (isChanged || purpose === 'write') database.exec('PRAGMA shrink_memory')
  }

  afterCommit(): void {
    this.stamp = stampOf(statOf(this.path))
  }
}
