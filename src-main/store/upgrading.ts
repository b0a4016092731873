import { registry } from '@shared/contract'
import { Refusal } from '@shared/ledger/model/refusal'
import type { Connection } from './file/connection'
import { asFault, Damage, errorCode, isReadOnlyFault, ProgramFault } from './file/faults'
import { checkFormat, formatOf, migrate } from './file/migrations'
import { Log, toEntry } from './log/log'
import { checkpointIntervalOf, createProjections, defaultCheckpointInterval } from './projections/projections'
import { Projector } from './projections/projector'

/** Runs a fold of the log. One that fails has met damage only if the file shows some; otherwise the program is at fault. */
export function folding<Result>(connection: Connection, fold: () => Result): Result {
  try {
    return fold()
  } catch (error) {
    if (errorCode(error).startsWith('SQLITE_') || (error instanceof Refusal && error.code === 'storage'))
      throw error
    const path = connection.database.name
    const bad = new Log(connection).firstBadOfLast(Infinity)
    if (bad) throw new Damage(path, `entry ${bad} does not match its hash`)
    if (error instanceof SyntaxError) throw new Damage(path, 'its entries cannot be read back')
    throw new ProgramFault('reading the campaign', error)
  }
}

/** Folds the whole log into new projections. Call it inside a write transaction. */
export function rebuildProjections(
  connection: Connection,
  interval = checkpointIntervalOf(connection) ?? defaultCheckpointInterval,
): void {
  createProjections(connection, interval)
  const projector = new Projector(registry, connection, interval, 0)
  for (const stored of new Log(connection).entries()) projector.project(toEntry(stored), stored.events)
}

export function isUpToDate(connection: Connection, steps: readonly string[]): boolean {
  return formatOf(connection.database) === steps.length && checkpointIntervalOf(connection) !== undefined
}

/** Migrates the file and rebuilds its projections, in one transaction. */
export function upgrade(connection: Connection, steps: readonly string[]): Promise<void> {
  return connection.write(() => {
    if (isUpToDate(connection, steps)) return
    checkFormat(connection.database, steps.length)
    migrate(connection.database, steps)
    folding(connection, () => rebuildProjections(connection))
  })
}

/** Why the file cannot be written, if it is read-only. Only trying tells, so this begins a change and takes it back. */
export async function readOnlyRefusal(connection: Connection): Promise<Refusal | undefined> {
  const { database } = connection
  return connection.read(() => {
    try {
      database.pragma(`user_version = ${formatOf(database)}`)
      return undefined
    } catch (error) {
      if (!isReadOnlyFault(error)) throw error
      return asFault(database.name, error) as Refusal
    }
  })
}
