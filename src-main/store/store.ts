import { registry } from '@shared/contract'
import type { Entry, EventRow } from '@shared/ledger/model/entries'
import { atOnce, type Stages } from '@shared/ledger/model/stages'
import { backupsOf } from './file/backup-list'
import type { Connection } from './file/connection'
import { Damage, FileChanged, fileRefusal, Unusable, type Warn } from './file/faults'
import { checkRevision, createFile, openFile, type NewFile } from './file/file'
import { checkFormat, migrations } from './file/migrations'
import { Indexing } from './indexing'
import type { StoredEntry } from './log/hash'
import { Log } from './log/log'
import { Pictures, type StoredPicture } from './log/pictures'
import { entriesCheckedOnOpening, indexDamage, openUpToDate, type StandIn } from './opening'
import { hasLookups } from './projections/lookup-tables'
import { NotIndexed } from './projections/lookups'
import { checkpointIntervalOf, projectedHead } from './projections/projections'
import { Projector } from './projections/projector'
import { checkWhole, markDamaged, markedDamage } from './recovery/damage-mark'
import { holds, KnownEntries } from './recovery/known-entries'
import { isTorn, noteNewest, tornCause } from './recovery/tear-check'
import { folding, type OnUpgrade } from './upgrading'

/** Enough to reach from a backup to the end of any night, and few enough that memory does not grow with history. */
const mostEntriesKept = 5000

export type Append = (entry: Entry, rows: EventRow[]) => void
export type StagedAppend = (entry: Entry, rows: EventRow[]) => Stages<void>

/** A campaign file, with its present state in memory. Every transaction first catches up with other processes. */
export class Store {
  readonly log: Log
  readonly pictures: Pictures
  readonly indexing = new Indexing((work) => this.writeLookups(work))
  private projector?: Projector
  private dataVersion?: number
  /** The watch's count of changes when the log was last seen to hold every known entry. */
  private changesChecked?: number
  /** That count when the damage was last looked for. */
  private changesAtDamage?: number
  /** Set by the time that the store is open. */
  known!: KnownEntries
  /** Once damage has been met, every write is refused with it, until a sound copy is written over the file. */
  damage?: Damage
  /** Set for as long as the file is not the one that was opened, nor a continuation of it. */
  change?: FileChanged

  private constructor(
    readonly connection: Connection,
    private readonly steps = migrations,
    private readonly standIn?: StandIn,
  ) {
    this.log = new Log(connection)
    this.pictures = new Pictures(connection)
  }

  static async create(path: string, options?: NewFile): Promise<Store> {
    const store = new Store(await createFile(path, options))
    store.known = await store.connection.read(() => new KnownEntries(store.log, mostEntriesKept))
    return store
  }

  /** `steps` stands in for the migrations, in tests of migrating. */
  static open(path: string, steps = migrations, warn?: Warn, onUpgrade?: OnUpgrade): Promise<Store> {
    return Store.openFor('write', path, steps, warn, onUpgrade)
  }

  /** Never upgrades the file, or writes an entry. */
  static openToRead(path: string): Promise<Store> {
    return Store.openFor('read', path, migrations)
  }

  private static async openFor(
    purpose: 'read' | 'write',
    path: string,
    steps: readonly string[],
    warn?: Warn,
    onUpgrade?: OnUpgrade,
  ): Promise<Store> {
    const { connection, standIn, damage, isIndexed } = await openUpToDate(
      purpose,
      path,
      steps,
      warn,
      onUpgrade,
    )
    const store = new Store(connection, steps, standIn)
    try {
      if (damage) store.noteDamage(damage)
      store.known = await connection.read(
        () => new KnownEntries(store.log, purpose === 'write' ? mostEntriesKept : 0),
      )
      await store.read(() =>
        store.known.reachBack(store.log, store.known.head.number - entriesCheckedOnOpening),
      )
      if (!isIndexed && !standIn) store.indexing.start()
      return store
    } catch (error) {
      await store.close()
      throw error
    }
  }

  get path(): string {
    return this.standIn?.original ?? this.connection.database.name
  }

  /** Work that needs lookup rows which are not there yet is run again once they are, so it must change nothing. */
  async read<Result>(work: (projector: Projector) => Result): Promise<Result> {
    for (let slices = 1; ; slices *= 2) {
      try {
        return await this.connection.read(() => work(this.caughtUp('read')))
      } catch (error) {
        if (!(error instanceof NotIndexed)) return this.noteFault(error)
      }
      await this.indexing.advance(slices)
    }
  }

  write<Result>(work: (projector: Projector, append: Append) => Result): Promise<Result> {
    return this.writeInStages((projector, append) =>
      work(projector, (entry, rows) => atOnce(append(entry, rows))),
    )
  }

  /** If the transaction fails after `append`, the state in memory is dropped: it never runs ahead of the file. */
  writeInStages<Result>(
    work: (projector: Projector, append: StagedAppend) => Result | Promise<Result>,
  ): Promise<Result> {
    const appended: StoredEntry[] = []
    let isAppending = false
    return this.connection
      .write(
        () => {
          if (this.standIn) throw this.damage ?? this.standIn.refusal
          const projector = this.soundProjector()
          return work(projector, (entry, rows) => {
            isAppending = true
            const stored = this.log.append(entry, rows)
            appended.push(stored)
            noteNewest(this.connection, stored)
            return projector.projectInStages(entry, rows)
          })
        },
        (isCommitted) => {
          if (isCommitted) this.known.addWritten(appended)
          else if (isAppending) this.projector = undefined
        },
      )
      .catch(this.noteFault)
  }

  /** Call it inside a write. */
  addPicture(picture: StoredPicture): void {
    this.pictures.add(picture)
    this.known.addPicture(picture)
  }

  /** Writes through a second connection, which leaves this one free to read the file as it was. */
  async writeAside<Result>(
    work: (projector: Projector, append: StagedAppend) => Promise<Result>,
  ): Promise<Result> {
    // Whatever keeps this store from being written keeps the other too.
    await this.write(() => undefined)
    const file = await openFile(this.path, { newest: this.steps.length }).catch((error: unknown) => {
      throw error instanceof Unusable ? new FileChanged(this.path, 'overwritten') : error
    })
    const other = new Store(file, this.steps)
    // With these it refuses any copy but ours, and what it writes is part of this machine's version at once.
    other.known = this.known
    return this.indexing.pausedFor(() => other.writeInStages(work).finally(() => other.close()))
  }

  /** `changes` is the watch's count from before the damage was found. If it has moved since, the file is checked again. */
  noteDamage(damage: Damage, changes = this.connection.watch?.changes): void {
    this.damage = damage
    this.changesAtDamage = changes
  }

  /** Looks at the file, and tells whether it has become unreadable or torn since this process wrote to it. */
  async hasBrokenUnderUs(): Promise<boolean> {
    const fault = await this.read(() => this.tear()).catch((error: unknown) => error)
    if (!(fault instanceof Damage)) return false
    this.noteDamage(fault)
    return this.known.hasWritten
  }

  /** Keeps the entries since the newest backup in memory, so that the two together are the whole campaign. */
  async keepSinceBackup(): Promise<void> {
    const [newest] = backupsOf(this.path)
    // A fault that this meets is noted, and refuses the next write.
    await this.read(() => this.known.reachBack(this.log, newest?.entries ?? 0)).catch(() => undefined)
  }

  async close(): Promise<void> {
    this.indexing.stop()
    await this.connection.close()
    await this.standIn?.copy.remove()
  }

  private soundProjector(): Projector {
    const projector = this.caughtUp('write')
    const damage = this.damage ?? markedDamage(this.connection) ?? this.tear()
    if (damage) throw damage
    return projector
  }

  /** A transaction with no entry. A stand-in takes it too, since it is the store's own copy. */
  private writeLookups<Result>(work: (projector: Projector) => Result): Promise<Result> {
    const { connection } = this
    return connection
      .write(
        () => {
          const projector = this.standIn ? this.caughtUp('write') : this.soundProjector()
          // A copy that lands within this commit must show as a tear, as it does within an entry's.
          if (projector.lookups.startsAfter > 0) noteNewest(connection, this.known.head)
          return folding(connection, () => work(projector))
        },
        (isCommitted) => {
          if (!isCommitted) this.projector = undefined
        },
      )
      .catch(this.noteFault)
  }

  private caughtUp(purpose: 'read' | 'write'): Projector {
    const { connection, log, known } = this
    const dataVersion = connection.value<number>('PRAGMA data_version')
    const isUntouched =
      dataVersion === this.dataVersion &&
      connection.watch?.changes === this.changesChecked &&
      holds(log, known.head) &&
      (purpose === 'read' || log.head() === known.head.number)
    if (!this.projector || !isUntouched) {
      this.projector = this.changesChecked = undefined
      if (!holds(log, known.head)) throw new FileChanged(this.path, 'overwritten')
      this.changesChecked = connection.watch?.changes
      const projector = this.load()
      known.catchUp(log)
      ;[this.projector, this.dataVersion] = [projector, dataVersion]
    }
    if (this.damage && !this.standIn && this.changesAtDamage !== this.changesChecked) {
      this.damage = checkWhole(connection)
      this.changesAtDamage = this.changesChecked
    }
    this.change = connection.watch?.isMoved ? new FileChanged(this.path, 'moved') : undefined
    return this.projector
  }

  private tear(): Damage | undefined {
    return isTorn(this.connection) ? new Damage(this.path, tornCause) : undefined
  }

  private load(): Projector {
    checkFormat(this.connection.database, this.steps.length)
    checkRevision(this.connection)
    const interval = checkpointIntervalOf(this.connection)
    if (interval === undefined || !hasLookups(this.connection))
      throw fileRefusal(this.path, 'was changed by another version of Spell Ledger. Open it again')
    const head = this.log.head()
    const projector = folding(this.connection, () => new Projector(registry, this.connection, interval, head))
    if (projectedHead(this.connection) !== head) throw indexDamage(this.connection)
    return projector
  }

  /** A file that cannot be read, right after something else wrote to it, may be a copy that is half made. */
  private readonly noteFault = (error: unknown): never => {
    const isUnchecked = this.connection.watch?.changes !== this.changesChecked
    const fault = error instanceof Unusable && isUnchecked ? new FileChanged(this.path, 'overwritten') : error
    if (fault instanceof FileChanged) this.change = fault
    if (fault instanceof Damage && !this.damage) {
      this.noteDamage(fault)
      markDamaged(this.path, fault.summary, this.known.head.hash)
    }
    throw fault
  }
}
