import { existsSync } from 'node:fs'
import { hostname } from 'node:os'
import { basename, dirname, join, parse } from 'node:path'
import { chunk } from 'es-toolkit'
import filenamify from 'filenamify'
import { Refusal } from '@shared/ledger/model/refusal'
import { backupFolder, backupsOf } from '../file/backup-list'
import type { Connection } from '../file/connection'
import { asFault } from '../file/faults'
import { withFile } from '../file/file'
import { fileStamp, freePath } from '../file/new-files'
import type { Link } from '../log/hash'
import { Log } from '../log/log'
import type { StoredPicture } from '../log/pictures'
import type { Store } from '../store'
import { buildCampaign } from './building'
import { holds, type KnownEntries } from './known-entries'
import { soundBatches, soundPicture, withPictures, type Batch } from './salvage'

const entriesInBatch = 1000

const fileHolds = (file: Connection, link: Link): Promise<boolean> =>
  file.read(() => holds(new Log(file), link)).catch(() => false)

/** The whole log: its earlier entries from `source`, and then the newest, which `known` holds in memory. */
async function* joined(
  source: Connection | undefined,
  known: Pick<KnownEntries, 'origin' | 'base' | 'entries'>,
): AsyncGenerator<Batch> {
  const { origin, base } = known
  let reached = 0
  for await (const batch of source ? soundBatches(source) : []) {
    const entries = batch.entries.filter(({ number }) => number <= base.number)
    yield { origin, entries }
    reached += entries.length
    if (reached === base.number) break
  }
  if (reached < base.number) throw new Refusal('storage', `Entry ${reached + 1} cannot be read.`)
  for (const entries of [[], ...chunk(known.entries, entriesInBatch)]) yield { origin, entries }
}

/** The campaign as this process knew it, once its file has been moved, replaced or written over. */
export class OwnVersion {
  private saving?: { head: number; path: Promise<string> }

  constructor(private readonly store: Store) {}

  /** Whether the file that has the campaign's name lacks an entry that was seen here. */
  async isMissing(): Promise<boolean> {
    const { path, known } = this.store
    return !(await withFile(path, (file) => fileHolds(file, known.head)).catch(() => false))
  }

  /** Where it has been saved, if it has. */
  async savedAs(): Promise<string | undefined> {
    return this.saving?.head === this.store.known.head.number
      ? this.saving.path.catch(() => undefined)
      : undefined
  }

  /** Saves it if it would otherwise be lost with this process, and returns what to tell the user. */
  async saveIfAtRisk(): Promise<string | undefined> {
    const { store } = this
    const isBroken = await store.hasBrokenUnderUs()
    if (!(isBroken || store.change) || !existsSync(dirname(store.path))) return undefined
    if ((await this.savedAs()) || !(isBroken || (await this.isMissing()))) return undefined
    return this.save().then(
      (path) =>
        `“${basename(store.path)}” changed while it was open. This machine’s version is saved beside it, as “${basename(path)}”.`,
      (error: Error) => error.message,
    )
  }

  /** Saves it as a new file beside the old, once, and returns that file's path. */
  save(): Promise<string> {
    if (this.saving?.head === this.store.known.head.number) return this.saving.path
    const path = this.saveAnew().catch((error: unknown) => {
      this.saving = undefined
      throw asFault(this.store.path, error)
    })
    this.saving = { head: this.store.known.head.number, path }
    return path
  }

  /** A digest means the same picture in any file that has it. */
  private async findPicture(digest: string, others: string[]): Promise<StoredPicture | undefined> {
    const { known, connection } = this.store
    let found = known.pictures.find((picture) => picture.digest === digest)
    found ??= await soundPicture(connection, digest).catch(() => undefined)
    for (const path of others)
      found ??= await withFile(path, (file) => soundPicture(file, digest)).catch(() => undefined)
    return found
  }

  private async saveAnew(): Promise<string> {
    const { path: present, connection } = this.store
    // A copy, since the store takes in more entries if a file that holds all of these arrives meanwhile.
    const { origin, base, entries } = this.store.known
    const known = { origin, base, entries: [...entries] }
    const { dir, name } = parse(present)
    const machine = filenamify(hostname().split('.')[0] ?? '', { maxLength: 24 })
    const path = freePath(dir, name, 'campaign', ` as on ${machine} ${fileStamp(new Date()).slice(0, 16)}`)
    // What came before the kept rows is in the file that was opened, in a backup, or in the copy that took its place.
    const others = [...backupsOf(present).map(({ file }) => join(backupFolder(present), file)), present]
    const find = (digest: string): Promise<StoredPicture | undefined> => this.findPicture(digest, others)
    const build = async (source?: Connection): Promise<boolean> => {
      if (source && !(await fileHolds(source, known.base))) return false
      await buildCampaign(path, withPictures(joined(source, known), find), { logOnly: true })
      return true
    }
    if (known.base.number === 0) return build().then(() => path)
    let failure: unknown
    for (const source of [connection, ...others]) {
      const built = typeof source === 'string' ? withFile(source, build) : build(source)
      if (await built.catch((error: unknown) => void (failure ??= error))) return path
    }
    const cause = failure instanceof Error ? failure.message : `No backup reaches entry ${known.base.number}.`
    throw new Refusal('storage', `This machine’s version of “${basename(present)}” was not saved. ${cause}`)
  }
}
