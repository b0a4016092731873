import type { Connection } from '../file/connection'
import schema from './projections.sql?raw'

/** Raise this with any change to `projections.sql`, to a subject's shape, or to how an entry is worded. */
const projectionVersion = 1

/** Reading or correcting an entry folds up to this many before it. */
export const defaultCheckpointInterval = 100

export const projectionTables = [...schema.matchAll(/CREATE TABLE (\w+)/g)].map(([, name]) => name as string)

const logTables = ['campaign', 'entries', 'events']

function tablesOf(connection: Connection): { name: string; type: string }[] {
  const source =
    "SELECT name, type FROM pragma_table_list WHERE schema = 'main' AND type <> 'shadow' AND name NOT LIKE 'sqlite%'"
  return connection.sql<{ name: string; type: string }>(source).all()
}

/** The file's checkpoint interval, or undefined where its projections are missing or of another version. */
export function checkpointIntervalOf(connection: Connection): number | undefined {
  const tables = tablesOf(connection).map(({ name }) => name)
  if (![...projectionTables, 'indexed_lines', 'search'].every((table) => tables.includes(table)))
    return undefined
  return connection.value('SELECT checkpoint_interval FROM projection WHERE version = ?', projectionVersion)
}

/** The newest entry that the projections know of. */
export function projectedHead(connection: Connection): number {
  return connection.value<number>('SELECT max(id) / 2 FROM lines') ?? 0
}

/** Replaces whatever projections the file has with empty ones. */
export function createProjections(
  connection: Connection,
  checkpointInterval = defaultCheckpointInterval,
): void {
  for (const { name, type } of tablesOf(connection).filter(({ name }) => !logTables.includes(name))) {
    connection.database.exec(`DROP ${type === 'view' ? 'VIEW' : 'TABLE'} "${name.replaceAll('"', '""')}"`)
  }
  connection.database.exec(schema)
  connection.sql('INSERT INTO projection VALUES (?, ?)').run(projectionVersion, checkpointInterval)
}
