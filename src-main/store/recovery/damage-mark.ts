import { existsSync, rmSync, writeFileSync } from 'node:fs'
import { attempt } from 'es-toolkit'
import type { Connection } from '../file/connection'
import { Damage } from '../file/faults'
import { soundnessOf } from './soundness'

/** It is beside the campaign, because a damaged file is never written to. */
const markOf = (path: string): string => `${path}.damaged`

const explanation = 'While this file is here, Spell Ledger checks the whole campaign before it writes to it.'

/** Opening reads only the newest entries, so damage further back has to be remembered. A read-only folder takes no mark, and no entry either. */
export function markDamaged(path: string, finding: string): void {
  attempt(() => writeFileSync(markOf(path), `${finding}\n\n${explanation}\n`))
}

export function clearMark(path: string): void {
  attempt(() => rmSync(markOf(path), { force: true }))
}

/**
 * Checks the whole of a file that is marked as damaged, since a sound copy may have taken its place, and if so clears
 * the mark. Call it inside a transaction.
 */
export function markedDamage(connection: Connection): Damage | undefined {
  const path = connection.database.name
  if (!existsSync(markOf(path))) return undefined
  const { fault } = soundnessOf(connection)
  if (fault) return new Damage(path, fault)
  clearMark(path)
  return undefined
}
