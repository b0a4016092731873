import { isEqual } from 'es-toolkit'
import type { Place } from '@shared/ledger/places'
import { searchWords, type Line } from '@shared/table/lines'
import type { Connection } from './connection'
import { plainText } from '@shared/ledger/telling'

type Trace = [character: string, pool: string, change: number]

interface Lookup {
  at: string
  type: string
  result: string | null
  standing: string
  flagged: number
  amended: number
  day: number
  scene: number
  night: string | null
  heading: string | null
  words: string
  traces: string
}

type LineRow = Lookup & { id: number; place: Place; audience: 'both' | 'storyteller' | 'players' }

function lookupOf(line: Line): Lookup {
  const traces = [
    ...line.characters.map((character): Trace => [character, '', 0]),
    ...line.changes.map(({ character, pool, by }): Trace => [character, pool, by]),
  ]
  return {
    at: line.at,
    type: line.type,
    result: line.outcome?.result ?? null,
    standing: line.standing,
    flagged: Number(line.flags.length > 0),
    amended: Number(line.amended),
    day: line.day,
    scene: line.scene,
    night: line.night ?? null,
    heading: line.layout === 'divider' && line.standing === 'live' ? plainText(line.sentence) : null,
    words: searchWords(line),
    traces: JSON.stringify(traces),
  }
}

/** Writes the lookup and search rows of each line. */
export class LineIndex {
  constructor(private readonly connection: Connection) {}

  /** `seen` is the line as the players read it, if they may. Rows that have not changed are left alone. */
  write(place: Place, line: Line, seen: Line | undefined, isNew: boolean): void {
    const id = 2 * line.entry
    const own = lookupOf(line)
    const theirs = seen && (seen === line ? own : lookupOf(seen))
    const shared = isEqual(own, theirs)
    const rows: LineRow[] = [{ id, place, audience: shared ? 'both' : 'storyteller', ...own }]
    if (theirs && !shared) rows.push({ id: id + 1, place, audience: 'players', ...theirs })

    const stored = isNew
      ? []
      : this.connection.sql<LineRow>('SELECT * FROM lines WHERE id IN (?, ?) ORDER BY id').all(id, id + 1)
    if (isEqual(stored, rows)) return
    for (const row of stored) this.remove(row)
    for (const row of rows) this.insert(row)
  }

  private insert(row: LineRow): void {
    const columns = Object.keys(row)
    this.connection
      .sql(`INSERT INTO lines (${columns}) VALUES (${columns.map(() => '?')})`)
      .run(Object.values(row))
    this.connection.sql('INSERT INTO search (rowid, words) VALUES (?, ?)').run(row.id, row.words)
    for (const [character, pool, change] of JSON.parse(row.traces) as Trace[]) {
      this.connection
        .sql('INSERT INTO traces VALUES (?, ?, ?, ?, ?)')
        .run(character, pool, row.place, row.id, change)
    }
  }

  private remove({ id, place, words, traces }: LineRow): void {
    this.connection.sql("INSERT INTO search (search, rowid, words) VALUES ('delete', ?, ?)").run(id, words)
    this.connection.sql('DELETE FROM lines WHERE id = ?').run(id)
    for (const [character, pool] of JSON.parse(traces) as Trace[]) {
      this.connection
        .sql('DELETE FROM traces WHERE (character, pool, place, line) = (?, ?, ?, ?)')
        .run(character, pool, place, id)
    }
  }
}
