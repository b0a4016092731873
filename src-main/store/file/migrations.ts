import type { Database } from 'better-sqlite3'

const files = import.meta.glob<string>('../../../migrations/*.sql', {
  query: '?raw',
  import: 'default',
  eager: true,
})

/** In order. A file's format is the number of these that have been run on it. */
export const migrations: readonly string[] = Object.keys(files)
  .sort()
  .map((name) => files[name] as string)

export function formatOf(database: Database): number {
  return database.pragma('user_version', { simple: true }) as number
}

/** Call inside a write transaction, so that a file is migrated whole or not at all. */
export function migrate(database: Database, steps: readonly string[] = migrations): void {
  for (const step of steps.slice(formatOf(database))) database.exec(step)
  database.pragma(`user_version = ${steps.length}`)
}
