import { isEqual, uniq } from 'es-toolkit'
import { nameKey } from '@shared/table/base/links'
import type { Connection } from '@main/store/file/connection'
import type { FormerName, StoredListing } from './former-names'
import { rowsInEntry } from './listing-rows'

const searched = 'title, aliases, text, private_text'
const searchedValues = '@title, @aliases, @text, @private_text'

function nameKeysOf({ title, aliases, former }: StoredListing): string[] {
  const formerNames = (JSON.parse(former) as FormerName[]).map(({ name }) => name)
  return title === null ? [] : uniq([title, ...JSON.parse(aliases), ...formerNames].map(nameKey))
}

/** Stores the rows of a new entry in `listings`, and in the two indexes of it. */
export function addListings(connection: Connection, rows: readonly StoredListing[]): void {
  for (const row of rows) {
    connection.run(
      `INSERT INTO listings VALUES (@id, @audience, @subject, @place, @kind, @title, @aliases, @former, @facts, @text, @private_text)`,
      row,
    )
    connection.run(`INSERT INTO listing_search (rowid, ${searched}) VALUES (@id, ${searchedValues})`, row)
    for (const key of nameKeysOf(row)) connection.run('INSERT INTO listed_names VALUES (?, ?)', key, row.id)
  }
}

/** Stores an earlier entry's rows in place of those that it has, unless they are the same. */
export function replaceListings(connection: Connection, entry: number, rows: readonly StoredListing[]): void {
  const stored = connection
    .sql<StoredListing>('SELECT * FROM listings WHERE id >= ? AND id < ? ORDER BY id')
    .all(entry * rowsInEntry, (entry + 1) * rowsInEntry)
  if (isEqual(stored, rows)) return
  for (const row of stored) {
    connection.run('DELETE FROM listings WHERE id = ?', row.id)
    connection.run(
      `INSERT INTO listing_search (listing_search, rowid, ${searched}) VALUES ('delete', @id, ${searchedValues})`,
      row,
    )
    for (const key of nameKeysOf(row))
      connection.run('DELETE FROM listed_names WHERE name = ? AND listing = ?', key, row.id)
  }
  addListings(connection, rows)
}
