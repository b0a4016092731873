import { registry } from '@shared/contract'
import type { Entry, EventRow } from '@shared/ledger/model/entries'
import { Refusal } from '@shared/ledger/model/refusal'
import { backUp } from './file/backups'
import type { Connection } from './file/connection'
import { Damage, errorCode, fileRefusal } from './file/faults'
import { checkFormat, createFile, openFile, type NewFile } from './file/file'
import { Log, toEntry } from './log/log'
import { formatOf, migrate, migrations } from './file/migrations'
import {
  checkpointIntervalOf,
  createProjections,
  defaultCheckpointInterval,
  projectedHead,
} from './projections/projections'
import { Projector } from './projections/projector'

/** Folds the whole log into new projections. Call it inside a write transaction. */
export function rebuildProjections(
  connection: Connection,
  interval = checkpointIntervalOf(connection) ?? defaultCheckpointInterval,
): void {
  createProjections(connection, interval)
  const projector = new Projector(registry, connection, interval, 0)
  for (const stored of new Log(connection).entries()) projector.project(toEntry(stored), stored.events)
}

/** Opening makes no whole-file check, so that it costs the same at any size. The audit does. */
const entriesCheckedOnOpening = 50

/** A campaign file, with its present state in memory. Every transaction first catches up with other processes. */
export class Store {
  readonly log: Log
  private projector?: Projector
  private dataVersion?: number
  private appended = false
  /** Once damage has been met, every write is refused with it. */
  damage?: Damage

  private constructor(
    readonly connection: Connection,
    private readonly steps = migrations,
  ) {
    this.log = new Log(connection)
  }

  static async create(path: string, options?: NewFile): Promise<Store> {
    return new Store(await createFile(path, options))
  }

  /** `steps` stands in for the migrations, in tests of migrating. */
  static async open(path: string, steps = migrations): Promise<Store> {
    const store = new Store(await openFile(path, steps.length), steps)
    try {
      await store.bringUpToDate()
      const bad = await store.read(() => store.log.firstBadOfLast(entriesCheckedOnOpening))
      if (bad) throw new Damage(path, `entry ${bad} does not match its hash`)
      return store
    } catch (error) {
      await store.close()
      throw error
    }
  }

  get path(): string {
    return this.connection.database.name
  }

  read<Result>(work: (projector: Projector) => Result): Promise<Result> {
    return this.connection.read(() => work(this.caughtUp())).catch(this.noteDamage)
  }

  /** If the transaction fails after `append`, the state in memory is dropped: it never runs ahead of the file. */
  write<Result>(
    work: (projector: Projector, append: (entry: Entry, rows: EventRow[]) => void) => Result,
  ): Promise<Result> {
    return this.connection
      .write(
        () => {
          this.appended = false
          if (this.damage) throw this.damage
          const projector = this.caughtUp()
          return work(projector, (entry, rows) => {
            this.appended = true
            this.log.append(entry, rows)
            projector.project(entry, rows)
          })
        },
        () => {
          if (this.appended) this.projector = undefined
        },
      )
      .catch(this.noteDamage)
  }

  close(): Promise<void> {
    return this.connection.close()
  }

  private async bringUpToDate(): Promise<void> {
    const { connection } = this
    const isCurrent = (): boolean =>
      formatOf(connection.database) === this.steps.length && checkpointIntervalOf(connection) !== undefined
    if (await connection.read(isCurrent)) return
    if (await connection.read(() => formatOf(connection.database) < this.steps.length))
      await backUp(connection, 'migration', new Date())
    await connection.write(() => {
      if (isCurrent()) return
      checkFormat(connection.database, this.steps.length)
      migrate(connection.database, this.steps)
      this.folding(() => rebuildProjections(connection))
    })
  }

  private caughtUp(): Projector {
    const dataVersion = this.connection.value<number>('PRAGMA data_version')
    if (!this.projector || dataVersion !== this.dataVersion) {
      this.projector = this.load()
      this.dataVersion = dataVersion
    }
    return this.projector
  }

  private load(): Projector {
    checkFormat(this.connection.database, this.steps.length)
    const interval = checkpointIntervalOf(this.connection)
    if (interval === undefined)
      throw fileRefusal(this.path, 'was changed by another version of Spell Ledger. Open it again')
    const head = this.log.head()
    const projector = this.folding(() => new Projector(registry, this.connection, interval, head))
    const projected = projectedHead(this.connection)
    if (projected !== head)
      throw new Damage(this.path, `its log ends at entry ${head}, and its index at ${projected}`)
    return projector
  }

  /** What the log holds was decided to be foldable, so a fold that fails has met damage. */
  private folding<Result>(fold: () => Result): Result {
    try {
      return fold()
    } catch (error) {
      if (errorCode(error).startsWith('SQLITE_') || (error instanceof Refusal && error.code === 'storage'))
        throw error
      throw new Damage(this.path, 'its entries cannot be read back')
    }
  }

  private readonly noteDamage = (error: unknown): never => {
    if (error instanceof Damage) this.damage = error
    throw error
  }
}
