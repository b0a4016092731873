import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import type { Connection } from './connection'

export interface TemporaryCopy {
  path: string
  remove(): Promise<void>
}

/** It has the file's own name, which is what a fault then names, in a folder of its own. */
export async function temporaryCopy(connection: Connection): Promise<TemporaryCopy> {
  const folder = await mkdtemp(join(tmpdir(), 'spell-ledger-copy-'))
  const copy = {
    path: join(folder, basename(connection.database.name)),
    remove: () => rm(folder, { recursive: true, force: true }),
  }
  try {
    await connection.copyTo(copy.path)
    return copy
  } catch (error) {
    await copy.remove()
    throw error
  }
}
