import { createReadStream, existsSync } from 'node:fs'
import { mkdtemp, rename, rm } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { registry } from '@shared/contract'
import { Refusal } from '@shared/ledger/model/refusal'
import type { Connection } from '../store/file/connection'
import { asFault, errorCode, fileRefusal } from '../store/file/faults'
import { createFile } from '../store/file/file'
import type { StoredEntry } from '../store/log/hash'
import { Log, toEntry } from '../store/log/log'
import { defaultCheckpointInterval } from '../store/projections/projections'
import { Projector } from '../store/projections/projector'
import { jsonlMark } from './jsonl-export'
import { readJsonl } from './jsonl-reading'

type OnProgress = (bytes: number) => void

export async function isJsonlExport(path: string): Promise<boolean> {
  return new RegExp(`^\\s*\\{\\s*"format"\\s*:\\s*"${jsonlMark}"`).test(
    new TextDecoder().decode(await buffer(createReadStream(path, { end: 1000 }))),
  )
}

function checkFree(path: string): void {
  if (existsSync(path))
    throw fileRefusal(path, 'already exists. A whole campaign is imported into a new file')
}

function append(log: Log, projector: Projector, entry: StoredEntry): void {
  try {
    log.appendStored(entry)
    projector.project(toEntry(entry), entry.events)
  } catch (error) {
    throw /^SQLITE_(FULL|IOERR)/.test(errorCode(error))
      ? error
      : new Refusal('input', `Entry ${entry.number} cannot be read back.`)
  }
}

async function load(source: string, path: string, onProgress?: OnProgress): Promise<void> {
  let connection: Connection | undefined
  let projector: Projector | undefined
  try {
    for await (const { origin, entries, bytes } of readJsonl(source)) {
      onProgress?.(bytes)
      connection ??= await createFile(path, { origin })
      const into = (projector ??= new Projector(registry, connection, defaultCheckpointInterval, 0))
      const log = new Log(connection)
      await connection.write(() => entries.forEach((entry) => append(log, into, entry)))
    }
  } finally {
    await connection?.close()
  }
}

/** Makes a whole new campaign from a `jsonl` export, or none. Throw from `onProgress` to cancel. */
export async function importJsonl(source: string, path: string, onProgress?: OnProgress): Promise<void> {
  checkFree(path)
  // In a hidden folder the unfinished file can have its real name, which is what a fault then names.
  const folder = await mkdtemp(join(dirname(path), '.importing-')).catch((error: unknown) =>
    Promise.reject(asFault(path, error)),
  )
  try {
    const partial = join(folder, basename(path))
    await load(source, partial, onProgress)
    checkFree(path)
    await rename(partial, path)
  } finally {
    await rm(folder, { recursive: true, force: true })
  }
}

/** Checks the name and every hash as an import would, and writes nothing. */
export async function checkJsonl(source: string, path: string, onProgress?: OnProgress): Promise<void> {
  checkFree(path)
  for await (const { bytes } of readJsonl(source)) onProgress?.(bytes)
}
