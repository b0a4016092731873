import type { Place } from '@shared/ledger/model/places'
import type { Found, Listed } from '@shared/table/base/declaring/catalogue'
import { addressOf } from '@shared/table/base/pictures'
import type { Connection } from '@main/store/file/connection'
import { allLines, type Scope } from '../lines/scope'
import type { FormerName } from './former-names'
import { rowsInEntry } from './listing-rows'

const inScope = `audience = @audience AND listings.place < @until AND listings.id < (@head + 1) * ${rowsInEntry}`

const columns = `
  listings.id AS row, listings.id / ${rowsInEntry} AS entry, listings.place, subject AS id, kind, title, aliases, facts`

/** A version in which the subject left the catalogue has no title. */
export type Version = Omit<Listed, 'title'> & { title: string | null }

type Stored<Row> = Omit<Row, 'aliases' | 'facts'> & { aliases: string; facts: string }

function select<Row extends Version>(connection: Connection, source: string, parameters: object): Row[] {
  return connection
    .sql<Stored<Row>>(source)
    .all(parameters)
    .map((row) => ({ ...row, aliases: JSON.parse(row.aliases), facts: JSON.parse(row.facts) }) as Row)
}

/** The id of a subject's newest version. */
const newestOf = (subject: string): string =>
  `(SELECT id FROM listings WHERE subject = ${subject} AND ${inScope} ORDER BY place DESC LIMIT 1)`

export function findListing(connection: Connection, scope: Scope, id: string): Listed | undefined {
  const source = `SELECT ${columns} FROM listings WHERE listings.id = ${newestOf('@id')} AND title IS NOT NULL`
  return select<Listed>(connection, source, { ...scope, id })[0]
}

export function listingsOfKind(connection: Connection, scope: Scope, kind: string): Listed[] {
  const source = `
    SELECT ${columns} FROM (SELECT id AS newest, max(place) FROM listings WHERE ${inScope} GROUP BY subject)
    CROSS JOIN listings ON listings.id = newest WHERE kind = @kind AND title IS NOT NULL`
  return select<Listed>(connection, source, { ...scope, kind })
}

/** Oldest first. */
export function listingVersions(
  connection: Connection,
  scope: Scope,
  id: string,
): (Version & { type: string; at: string })[] {
  const source = `
    SELECT ${columns},
      (SELECT type FROM ${allLines} AS lines WHERE lines.id = listings.id / ${rowsInEntry} * 2) AS type,
      (SELECT at FROM entries WHERE number = listings.id / ${rowsInEntry}) AS at
    FROM listings
    WHERE subject = @id AND listings.${inScope} ORDER BY listings.place`
  return select(connection, source, { ...scope, id })
}

/** The names that amendments have taken from a subject, each with the place of the entry that had given it. */
export function formerNames(
  connection: Connection,
  scope: Scope,
  id: string,
): (FormerName & { from: Place })[] {
  const source = `
    SELECT value ->> 'name' AS name, value ->> 'field' AS field, place AS "from", value ->> 'until' AS until
    FROM listings, json_each(former) WHERE subject = @id AND ${inScope}`
  return connection.sql<FormerName & { from: Place }>(source).all({ ...scope, id })
}

export function listingTexts(connection: Connection, row: number): { text: string; privateText: string } {
  const source = 'SELECT text, private_text AS privateText FROM listings WHERE id = ?'
  return (
    connection.sql<{ text: string; privateText: string }>(source).get(row) ?? { text: '', privateText: '' }
  )
}

/** The subjects that have ever had a name, given as its `nameKey`. */
export function everNamed(connection: Connection, scope: Scope, name: string): string[] {
  const source = `
    SELECT DISTINCT subject FROM listed_names CROSS JOIN listings ON listings.id = listing WHERE name = @name AND ${inScope}`
  return connection
    .sql<string>(source)
    .pluck()
    .all({ ...scope, name })
}

/** A full-text query, or else texts to look for one by one, which is slower. */
export type Wanted = string | readonly string[]

const asParameter = (wanted: Wanted): string => (typeof wanted === 'string' ? wanted : JSON.stringify(wanted))

/** For each subject, its first version that has what is `@wanted`. */
function firstMatches(wanted: Wanted): string {
  const matches =
    typeof wanted === 'string'
      ? 'SELECT rowid FROM listing_search(@wanted)'
      : `SELECT DISTINCT listings.id FROM listings, json_each(@wanted)
         WHERE instr(lower(concat_ws(' ', title, text, private_text)), lower(value))`
  return `
    WITH matches (version) AS MATERIALIZED (${matches}),
    firsts AS (
      SELECT subject AS matched, min(place) AS firstPlace, id / ${rowsInEntry} AS firstEntry
      FROM matches CROSS JOIN listings ON id = version WHERE ${inScope} GROUP BY subject
    )`
}

/** The entries that first gave a listing the words, whether or not it still has them. */
export function entriesThatListed(connection: Connection, scope: Scope, words: string): number[] {
  const source = `${firstMatches(words)} SELECT DISTINCT firstEntry FROM firsts`
  return connection
    .sql<number>(source)
    .pluck()
    .all({ ...scope, wanted: words })
}

/** Whether any version of a listing names a picture, in its text or its facts. */
export function everListedPicture(connection: Connection, scope: Scope, digest: string): boolean {
  const source = `
    SELECT 1 FROM listing_search(@words) CROSS JOIN listings ON listings.id = listing_search.rowid
    WHERE ${inScope} AND instr(listings.text, @address)
    UNION ALL SELECT 1 FROM listings WHERE ${inScope} AND instr(facts, @address) LIMIT 1`
  return (
    connection.value(source, { ...scope, words: `"${digest}"`, address: addressOf(digest) }) !== undefined
  )
}

/** The listings that have what is wanted as they stand, the latest first. */
export function matchingListings(connection: Connection, scope: Scope, wanted: Wanted): Found[] {
  const source = `
    ${firstMatches(wanted)}
    SELECT ${columns}, firstPlace, firstEntry FROM firsts CROSS JOIN listings ON listings.id = ${newestOf('matched')}
    WHERE title IS NOT NULL AND +listings.id IN matches ORDER BY firstPlace DESC, listings.id`
  return select<Listed & { firstPlace: string; firstEntry: number }>(connection, source, {
    ...scope,
    wanted: asParameter(wanted),
  }).map(({ firstPlace, firstEntry, ...listed }) => ({
    ...listed,
    first: { entry: firstEntry, place: firstPlace },
  }))
}
