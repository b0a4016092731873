import type { Backup } from '@shared/app-calls'
import { backUp, backupsOf, localStamp } from '../store/file/backups'
import type { Store } from '../store/store'

/** Makes the automatic backups. One that fails is reported, and never costs the table an entry. */
export class AutomaticBackups {
  /** Why the latest backup failed. */
  trouble?: string
  onTrouble: (message: string) => void = console.error
  private checkedOn?: string

  constructor(
    private readonly store: Store,
    private readonly now: () => Date,
  ) {}

  /** Before the first entry of each day. */
  async daily(): Promise<void> {
    const today = localStamp(this.now()).slice(0, 10)
    if (this.checkedOn === today) return
    this.checkedOn = today
    const isEmpty = await this.store.read(({ timeline }) => timeline.head === 0)
    if (!isEmpty)
      await this.attempt('daily', () => !backupsOf(this.store.path).some(({ at }) => at.startsWith(today)))
  }

  async attempt(reason: Backup['reason'], isDue = (): boolean => true): Promise<void> {
    try {
      if (isDue()) await backUp(this.store.connection, reason, this.now())
      this.trouble = undefined
    } catch (error) {
      this.trouble = `The backup was not made. ${(error as Error).message}`
      this.onTrouble(this.trouble)
    }
  }
}
