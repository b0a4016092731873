import { randomUUID } from 'node:crypto'
import { createReadStream, existsSync } from 'node:fs'
import { rename, rm } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { z } from 'zod'
import { books } from '@shared/contract'
import { limits } from '@shared/ledger/limits'
import { Refusal } from '@shared/ledger/refusal'
import { validate } from '@shared/ledger/validation'
import { linesOf } from '../lines'
import type { Connection } from '../store/connection'
import { errorCode, fileRefusal } from '../store/faults'
import { createFile } from '../store/file'
import { entryHash, sealOf, type StoredEntry } from '../store/hash'
import { Log, toEntry } from '../store/log'
import { migrations } from '../store/migrations'
import { defaultCheckpointInterval } from '../store/projections'
import { Projector } from '../store/projector'
import { jsonlMark } from './jsonl-export'

const headerSchema = z.object({
  format: z.literal(jsonlMark),
  version: z.int(),
  campaign: z.object({ id: z.string(), format: z.int() }),
})
const sealSchema = z.strictObject({ seal: z.string() })
const entrySchema = z.object({
  number: z.int(),
  at: z.string(),
  revision: z.int(),
  command: z.string(),
  facts: z.string(),
  hash: z.string().transform((hex) => Buffer.from(hex, 'hex')),
  events: z.array(
    z.object({
      forEntry: z.int(),
      type: z.string(),
      version: z.int(),
      character: z.string(),
      data: z.string(),
    }),
  ),
})

const batchEntries = 300

export async function isJsonlExport(path: string): Promise<boolean> {
  return new RegExp(`^\\s*\\{\\s*"format"\\s*:\\s*"${jsonlMark}"`).test(
    new TextDecoder().decode(await buffer(createReadStream(path, { end: 1000 }))),
  )
}

/** Writes the lines of an export into a new file, checking each against the chain. */
class Loading {
  connection?: Connection
  sealed = false
  private projector?: Projector
  private batch: StoredEntry[] = []
  private head = 0
  private hash: Buffer = Buffer.alloc(0)

  constructor(private readonly path: string) {}

  async take(json: unknown): Promise<void> {
    if (this.sealed) throw new Refusal('input', 'It comes after the closing seal.')
    if (!this.connection) return this.begin(validate(headerSchema, json))
    const closing = sealSchema.safeParse(json).data
    if (closing) {
      if (closing.seal !== sealOf(this.head, this.hash))
        throw new Refusal('input', `The closing seal does not match entry ${this.head}.`)
      this.sealed = true
    } else {
      const entry = validate(entrySchema, json)
      if (entry.number !== this.head + 1) throw new Refusal('input', `Entry ${this.head + 1} is missing.`)
      if (!entryHash(this.hash, entry).equals(entry.hash))
        throw new Refusal('input', `Entry ${entry.number} does not match its hash.`)
      if (entry.revision > books.rulebook.revision)
        throw new Refusal('input', 'It was written by a newer Spell Ledger.')
      ;[this.head, this.hash] = [entry.number, entry.hash]
      this.batch.push(entry)
    }
    if (this.sealed || this.batch.length >= batchEntries) await this.flush(this.connection)
  }

  private async begin({ version, campaign: origin }: z.output<typeof headerSchema>): Promise<void> {
    if (version > 1 || origin.format > migrations.length)
      throw new Refusal('input', 'It was written by a newer Spell Ledger.')
    this.connection = await createFile(this.path, { origin })
    this.projector = new Projector(books, this.connection, defaultCheckpointInterval, 0)
    this.hash = new Log(this.connection).hashAt(0) as Buffer
  }

  private flush(connection: Connection): Promise<void> {
    return connection.write(() => {
      for (const entry of this.batch.splice(0)) {
        try {
          new Log(connection).appendStored(entry)
          this.projector?.project(toEntry(entry), entry.events)
        } catch (error) {
          throw /^SQLITE_(FULL|IOERR)/.test(errorCode(error))
            ? error
            : new Refusal('input', `Entry ${entry.number} cannot be read back.`)
        }
      }
    })
  }
}

/** Makes a whole new campaign from a `jsonl` export, or none. Throw from `onProgress` to cancel. */
export async function importJsonl(
  source: string,
  path: string,
  onProgress?: (bytes: number) => void,
): Promise<void> {
  const checkFree = (): void => {
    if (existsSync(path))
      throw fileRefusal(path, 'already exists. A whole campaign is imported into a new file')
  }
  checkFree()
  const partial = join(dirname(path), `.${randomUUID()}.partial`)
  const [input, loading, utf8] = [createReadStream(source), new Loading(partial), new TextDecoder()]
  let number = 0
  try {
    for await (const line of linesOf(input, limits.exportLineBytes)) {
      if (++number % batchEntries === 0) onProgress?.(input.bytesRead)
      try {
        if (!line)
          throw new Refusal('input', `It is past the limit of ${limits.exportLineBytes / 1e6} MB in a line.`)
        const text = utf8.decode(line)
        if (text.trim()) await loading.take(JSON.parse(text))
      } catch (error) {
        if (error instanceof SyntaxError) throw new Refusal('input', `Line ${number}: It is not whole JSON.`)
        throw error instanceof Refusal && error.code === 'input'
          ? new Refusal('input', `Line ${number}: ${error.message}`)
          : error
      }
    }
    if (!loading.sealed)
      throw new Refusal('input', 'The export has been cut short: its closing seal is missing.')
    await loading.connection?.close()
    checkFree()
    await rename(partial, path)
  } finally {
    input.destroy()
    await loading.connection?.close()
    await rm(partial, { force: true })
  }
}
