import type { Connection } from '../file/connection'
import type { Link } from '../log/hash'
import { Log } from '../log/log'
import { newestEntryTables } from '../projections/projections'

// A copy that is written over the file in the very instant of a commit gets that commit's pages mixed into it, and the
// file's times do not show it. So the two newest entries are noted in two tables, by turns. Each table has a page of its
// own, and a commit writes one of them: in a mixed file, the other comes from the other copy.

export const tornCause = 'another copy was written over it in the middle of a write'

export function noteNewest(connection: Connection, { number, hash }: Link): void {
  connection.sql(`REPLACE INTO ${newestEntryTables[number % 2]} VALUES (1, ?, ?)`).run(number, hash)
}

/** Whether the file is a mix of two copies. Its projections must be up to date. */
export function isTorn(connection: Connection): boolean {
  const log = new Log(connection)
  const head = log.head()
  return newestEntryTables.some((table) => {
    const noted = connection.sql<Link>(`SELECT number, hash FROM ${table}`).get()
    return noted !== undefined && (noted.number < head - 1 || !log.hashAt(noted.number)?.equals(noted.hash))
  })
}
