import { createReadStream } from 'node:fs'
import { isPlainObject } from 'es-toolkit'
import { z } from 'zod'
import { registry } from '@shared/contract'
import { limits } from '@shared/ledger/input/limits'
import { Refusal } from '@shared/ledger/model/refusal'
import { validate } from '@shared/ledger/input/validation'
import { linesOf } from '../stream-lines'
import { entryHash, originHash, sealOf, type Origin, type StoredEntry } from '../../store/log/hash'
import { digestOf, picturesNamedBy } from '../../store/log/pictures'
import { readPicture } from '../../pictures/reading'
import { migrations } from '../../store/file/migrations'
import type { Batch } from '../../store/recovery/salvage'
import { jsonlMark, jsonlVersion } from './jsonl-export'

const headerSchema = z.object({
  format: z.literal(jsonlMark),
  version: z.int(),
  campaign: z.object({ id: z.string(), format: z.int() }),
})
const sealSchema = z.strictObject({ seal: z.string() })
/** It has no data where the campaign had lost the picture. */
const pictureSchema = z.strictObject({ picture: z.string(), data: z.string().nullable() })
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

const fault = (message: string): Refusal => new Refusal('input', message)
const tooNew = (): Refusal => fault('It was written by a newer Spell Ledger.')

/** Follows the lines of an export along its chain of hashes. */
class Chain {
  origin?: Origin
  sealed = false
  private head = 0
  private hash: Buffer = Buffer.alloc(0)

  /** Each picture that has been named, with the entry that still waits for it. */
  private readonly pictures = new Map<string, number | undefined>()

  /** Returns the line's entry, or its picture's file. The header and the seal have neither. */
  take(json: unknown): StoredEntry | Buffer | undefined {
    if (this.sealed) throw fault('It comes after the closing seal.')
    if (!this.origin) {
      const { version, campaign } = validate(headerSchema, json)
      if (version > jsonlVersion || campaign.format > migrations.length) throw tooNew()
      this.origin = campaign
      this.hash = originHash(campaign)
      return undefined
    }
    const closing = sealSchema.safeParse(json).data
    if (closing) {
      if (closing.seal !== sealOf(this.head, this.hash))
        throw fault(`The closing seal does not match entry ${this.head}.`)
      const waiting = this.pictures.values().find((entry) => entry !== undefined)
      if (waiting) throw fault(`A picture of entry ${waiting} is missing.`)
      this.sealed = true
      return undefined
    }
    if (isPlainObject(json) && 'picture' in json) return this.takePicture(validate(pictureSchema, json))
    const entry = validate(entrySchema, json)
    if (entry.number !== this.head + 1) throw fault(`Entry ${this.head + 1} is missing.`)
    if (!entryHash(this.hash, entry).equals(entry.hash))
      throw fault(`Entry ${entry.number} does not match its hash.`)
    if (entry.revision > registry.rulebook.revision) throw tooNew()
    this.head = entry.number
    this.hash = entry.hash
    for (const digest of picturesNamedBy([entry]))
      if (!this.pictures.has(digest)) this.pictures.set(digest, entry.number)
    return entry
  }

  private takePicture({ picture, data }: z.infer<typeof pictureSchema>): Buffer | undefined {
    const original = data === null ? undefined : Buffer.from(data, 'base64')
    if (original && digestOf(original) !== picture) throw fault('The picture does not match its digest.')
    this.pictures.set(picture, undefined)
    return original
  }
}

/** Hears how much of the file has been read. Throw from it to cancel. */
export type OnProgress = (bytes: number) => void

/** The entries of an export, each checked against its hash. The last batch, which may be empty, follows a true seal. */
export async function* readJsonl(source: string, onProgress?: OnProgress): AsyncGenerator<Batch> {
  const input = createReadStream(source)
  const chain = new Chain()
  const utf8 = new TextDecoder()
  const entries: StoredEntry[] = []
  const batch = (origin: Origin): Batch => {
    onProgress?.(input.bytesRead)
    return { origin, entries: entries.splice(0) }
  }
  let number = 0
  for await (const line of linesOf(input, limits.exportLineBytes)) {
    number++
    let picture: Batch['picture']
    try {
      if (!line) throw fault(`It is past the limit of ${limits.exportLineBytes / 1e6} MB in a line.`)
      const text = utf8.decode(line)
      const taken = text.trim() && chain.take(JSON.parse(text))
      if (Buffer.isBuffer(taken)) picture = await readPicture('The picture', taken)
      else if (taken) entries.push(taken)
    } catch (error) {
      if (error instanceof SyntaxError) throw fault(`Line ${number}: It is not whole JSON.`)
      throw error instanceof Refusal ? fault(`Line ${number}: ${error.message}`) : error
    }
    if (chain.origin && (picture || entries.length === batchEntries))
      yield { ...batch(chain.origin), picture }
  }
  if (!chain.origin || !chain.sealed)
    throw fault('The export has been cut short: its closing seal is missing.')
  yield batch(chain.origin)
}
