import { sumBy } from 'es-toolkit'
import { originHash, type Link, type Origin, type StoredEntry } from '../log/hash'
import type { Log } from '../log/log'
import type { StoredPicture } from '../log/pictures'
import { isUnreadable } from './soundness'

export function holds(log: Log, { number, hash }: Link): boolean {
  try {
    return log.hashAt(number)?.equals(hash) ?? false
  } catch (error) {
    if (!isUnreadable(error)) throw error
    return false
  }
}

const mostPictureBytesKept = 40_000_000

/** The newest rows of the log as this process has seen it. They outlast a file that is replaced while it is open. */
export class KnownEntries {
  readonly origin: Origin
  /** The entry before the first that is kept. */
  base: Link
  entries: StoredEntry[] = []
  /** The newest that this process has added, which no backup may have yet. */
  readonly pictures: StoredPicture[] = []
  /** Whether this process has written any of them. */
  hasWritten = false

  /** It starts at the log's end, and keeps the newest `most` at least. */
  constructor(
    log: Log,
    private readonly most: number,
  ) {
    this.origin = log.origin()
    this.base = this.linkAt(log, log.head())
  }

  get head(): Link {
    return this.entries.at(-1) ?? this.base
  }

  /** Reads in the entries that follow this one, where they are not kept yet. */
  reachBack(log: Log, number: number): void {
    const after = Math.max(0, number, this.head.number - this.most)
    if (after >= this.base.number) return
    const { base, entries } = this.runOf(log, after, this.base.number - after)
    this.entries = [...entries, ...this.entries]
    this.base = base
  }

  /** Follows a log that holds the head. */
  catchUp(log: Log): void {
    const { base, entries } = this.runOf(log, Math.max(this.head.number, log.head() - this.most), this.most)
    if (base.number > this.head.number) [this.base, this.entries] = [base, []]
    this.add(entries)
  }

  addWritten(entries: readonly StoredEntry[]): void {
    this.hasWritten ||= entries.length > 0
    this.add(entries)
  }

  addPicture(picture: StoredPicture): void {
    this.pictures.push(picture)
    while (sumBy(this.pictures, ({ original }) => original.length) > mostPictureBytesKept)
      this.pictures.shift()
  }

  private add(entries: readonly StoredEntry[]): void {
    this.entries.push(...entries)
    if (this.entries.length > 1.2 * this.most)
      this.base = this.entries.splice(0, this.entries.length - this.most).at(-1) as Link
  }

  /** It throws if the file was written over meanwhile, so that another copy's entries are never kept as ours. */
  private runOf(log: Log, after: number, count: number): { base: Link; entries: StoredEntry[] } {
    const run = { base: this.linkAt(log, after), entries: log.page(after, count) }
    log.connection.watch?.checkUndisturbed()
    return run
  }

  private linkAt(log: Log, number: number): Link {
    return { number, hash: log.hashAt(number) ?? originHash(this.origin) }
  }
}
