import type { Refusal } from '@shared/ledger/model/refusal'
import { backUp } from './file/backups'
import type { Connection } from './file/connection'
import { asFault, Damage, fileRefusal, isReadOnlyFault, type Warn } from './file/faults'
import { checkRevision, openFile } from './file/file'
import { formatOf } from './file/migrations'
import { temporaryCopy, type TemporaryCopy } from './file/temporary-copy'
import { Log } from './log/log'
import { projectedHead } from './projections/projections'
import { markedDamage } from './recovery/damage-mark'
import { isUpToDate, upgrade, type OnUpgrade } from './upgrading'

/** Opening makes no whole-file check, so that it costs the same at any size. The audit does. */
export const entriesCheckedOnOpening = 50

/** An upgraded copy, read in place of a file that must stay as it is. */
export interface StandIn {
  copy: TemporaryCopy
  original: string
  /** The answer to any write. */
  refusal: Refusal
}

interface Opened {
  connection: Connection
  standIn?: StandIn
  damage?: Damage
  /** Whether the lookup tables are whole. */
  isIndexed: boolean
}

function checkBeforeUse(connection: Connection): void {
  checkRevision(connection)
  const log = new Log(connection)
  const bad = log.firstBadOfLast(entriesCheckedOnOpening)
  if (bad) throw new Damage(connection.database.name, `entry ${bad} does not match its hash`)
  // An upgrade would rebuild the index, and so hide that the log has been cut off.
  if (projectedHead(connection) > log.head()) throw indexDamage(connection)
}

export function indexDamage(connection: Connection): Damage {
  const [head, projected] = [new Log(connection).head(), projectedHead(connection)]
  return new Damage(connection.database.name, `its log ends at entry ${head}, and its index at ${projected}`)
}

/** Why the file cannot be written, if it is read-only. Only trying tells, so this begins a change and takes it back. */
async function readOnlyRefusal(connection: Connection): Promise<Refusal | undefined> {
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

/** Checks a file and upgrades it, or a copy of it if the file must stay as it is. */
export async function openUpToDate(
  purpose: 'read' | 'write',
  path: string,
  steps: readonly string[],
  warn?: Warn,
  onUpgrade?: OnUpgrade,
): Promise<Opened> {
  const file = await openFile(path, { newest: steps.length, warn })
  let connection = file
  let standIn: StandIn | undefined
  try {
    await file.read(() => checkBeforeUse(file))
    const damage = purpose === 'write' ? await file.read(() => markedDamage(file)) : undefined
    if (await file.read(() => isUpToDate(file, steps))) return { connection, damage, isIndexed: true }
    const refusal =
      purpose === 'read'
        ? fileRefusal(path, 'is open only for reading')
        : (damage ?? (await readOnlyRefusal(file)))
    if (refusal) {
      standIn = { copy: await temporaryCopy(file), original: file.database.name, refusal }
      await file.close()
      connection = await openFile(standIn.copy.path, { newest: steps.length })
    } else if (await file.read(() => formatOf(file.database) < steps.length)) {
      await backUp(file, 'migration', new Date())
    }
    await upgrade(connection, steps, onUpgrade)
    return { connection, standIn, damage, isIndexed: false }
  } catch (error) {
    await connection.close()
    await standIn?.copy.remove()
    throw error
  }
}
