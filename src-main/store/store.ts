import { registry } from '@shared/contract'
import type { Entry, EventRow } from '@shared/ledger/model/entries'
import type { Refusal } from '@shared/ledger/model/refusal'
import { backUp } from './file/backups'
import type { Connection } from './file/connection'
import { Damage, fileRefusal } from './file/faults'
import { checkFormat, checkRevision, createFile, openFile, type NewFile } from './file/file'
import { formatOf, migrations } from './file/migrations'
import { temporaryCopy, type TemporaryCopy } from './file/temporary-copy'
import { Log } from './log/log'
import { checkpointIntervalOf, projectedHead } from './projections/projections'
import { Projector } from './projections/projector'
import { folding, isUpToDate, readOnlyRefusal, upgrade } from './upgrading'

/** Opening makes no whole-file check, so that it costs the same at any size. The audit does. */
const entriesCheckedOnOpening = 50

function checkBeforeUse(connection: Connection): void {
  checkRevision(connection)
  const log = new Log(connection)
  const bad = log.firstBadOfLast(entriesCheckedOnOpening)
  if (bad) throw new Damage(connection.database.name, `entry ${bad} does not match its hash`)
  // An upgrade would rebuild the index, and so hide that the log has been cut off.
  if (projectedHead(connection) > log.head()) throw indexDamage(connection)
}

function indexDamage(connection: Connection): Damage {
  const [head, projected] = [new Log(connection).head(), projectedHead(connection)]
  return new Damage(connection.database.name, `its log ends at entry ${head}, and its index at ${projected}`)
}

/** An upgraded copy, read in place of a file that must stay as it is. */
interface StandIn {
  copy: TemporaryCopy
  original: string
  /** The answer to any write. */
  refusal: Refusal
}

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
    private readonly standIn?: StandIn,
  ) {
    this.log = new Log(connection)
  }

  static async create(path: string, options?: NewFile): Promise<Store> {
    return new Store(await createFile(path, options))
  }

  /** `steps` stands in for the migrations, in tests of migrating. */
  static open(path: string, steps = migrations): Promise<Store> {
    return Store.openFor('write', path, steps)
  }

  /** Never changes the file. */
  static openToRead(path: string): Promise<Store> {
    return Store.openFor('read', path, migrations)
  }

  private static async openFor(
    purpose: 'read' | 'write',
    path: string,
    steps: readonly string[],
  ): Promise<Store> {
    let store = new Store(await openFile(path, steps.length), steps)
    try {
      const file = store.connection
      await file.read(() => checkBeforeUse(file))
      if (!(await file.read(() => isUpToDate(file, steps)))) {
        const refusal =
          purpose === 'read' ? fileRefusal(path, 'is open only for reading') : await readOnlyRefusal(file)
        if (refusal) {
          const copy = await temporaryCopy(file)
          await file.close()
          store = new Store(await openFile(copy.path, steps.length), steps, {
            copy,
            original: store.path,
            refusal,
          })
        } else if (await file.read(() => formatOf(file.database) < steps.length)) {
          await backUp(file, 'migration', new Date())
        }
        await upgrade(store.connection, steps)
      }
      await store.read(() => undefined)
      return store
    } catch (error) {
      await store.close()
      throw error
    }
  }

  get path(): string {
    return this.standIn?.original ?? this.connection.database.name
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
          if (this.standIn) throw this.standIn.refusal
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

  async close(): Promise<void> {
    await this.connection.close()
    await this.standIn?.copy.remove()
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
    checkRevision(this.connection)
    const interval = checkpointIntervalOf(this.connection)
    if (interval === undefined)
      throw fileRefusal(this.path, 'was changed by another version of Spell Ledger. Open it again')
    const head = this.log.head()
    const projector = folding(this.connection, () => new Projector(registry, this.connection, interval, head))
    if (projectedHead(this.connection) !== head) throw indexDamage(this.connection)
    return projector
  }

  private readonly noteDamage = (error: unknown): never => {
    if (error instanceof Damage) this.damage = error
    throw error
  }
}
