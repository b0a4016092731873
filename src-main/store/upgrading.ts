import { registry } from '@shared/contract'
import { Refusal } from '@shared/ledger/model/refusal'
import { atOnce, type Stages } from '@shared/ledger/model/stages'
import type { Connection } from './file/connection'
import { Damage, errorCode, ProgramFault } from './file/faults'
import { checkFormat, formatOf, migrate } from './file/migrations'
import { Log, toEntry } from './log/log'
import { paced } from './pacing'
import { createLookups, hasLookups, lookupsStartAfter } from './projections/lookup-tables'
import { checkpointIntervalOf, createProjections, defaultCheckpointInterval } from './projections/projections'
import { Projector } from './projections/projector'

/** Hears how far a long upgrade has come, and then, with no fraction, that it is over. */
export type OnUpgrade = (fraction?: number) => void

/** A fold that fails has met damage only if the file shows some; otherwise the program is at fault. */
function faultOfFold(connection: Connection, error: unknown): unknown {
  if (errorCode(error).startsWith('SQLITE_') || (error instanceof Refusal && error.code === 'storage'))
    return error
  const path = connection.database.name
  const bad = new Log(connection).firstBadOfLast(Infinity)
  if (bad) return new Damage(path, `entry ${bad} does not match its hash`)
  if (error instanceof SyntaxError) return new Damage(path, 'its entries cannot be read back')
  return new ProgramFault('reading the campaign', error)
}

export function folding<Result>(connection: Connection, fold: () => Result): Result {
  try {
    return fold()
  } catch (error) {
    throw faultOfFold(connection, error)
  }
}

/** Folds the whole log into new projections, and leaves the lookup tables empty. */
function* rebuildState(
  connection: Connection,
  interval = checkpointIntervalOf(connection) ?? defaultCheckpointInterval,
): Stages<Projector> {
  const log = new Log(connection)
  const head = log.head()
  createProjections(connection, interval)
  createLookups(connection, head)
  const projector = new Projector(registry, connection, interval, 0)
  for (const stored of log.entries()) {
    const done = stored.number / head
    yield* projector.projectInStages(toEntry(stored), stored.events).map(() => done)
    yield done
  }
  return projector
}

/** Folds the whole log into new projections, and fills the lookup tables. Call it inside a write transaction. */
export function rebuildProjections(connection: Connection, interval?: number): void {
  const projector = atOnce(rebuildState(connection, interval))
  while (projector.indexEarlier());
}

function hasState(connection: Connection, steps: readonly string[]): boolean {
  return formatOf(connection.database) === steps.length && checkpointIntervalOf(connection) !== undefined
}

/** Whether the file can answer every read without being written to. */
export function isUpToDate(connection: Connection, steps: readonly string[]): boolean {
  return hasState(connection, steps) && hasLookups(connection) && lookupsStartAfter(connection) === 0
}

/**
 * Migrates the file and rebuilds its state, in one transaction. If only the wording has changed, the state is kept.
 * Either way the lookup tables are left empty, for the open store to fill.
 */
export function upgrade(
  connection: Connection,
  steps: readonly string[],
  onProgress?: OnUpgrade,
): Promise<void> {
  return connection.write(async () => {
    if (hasState(connection, steps)) {
      if (!hasLookups(connection)) createLookups(connection, new Log(connection).head())
      return
    }
    checkFormat(connection.database, steps.length)
    migrate(connection.database, steps)
    try {
      await paced(rebuildState(connection), { onProgress })
    } catch (error) {
      throw faultOfFold(connection, error)
    } finally {
      onProgress?.()
    }
  })
}
