import type { AppView } from '@shared/app-calls'
import { campaignName } from '@shared/table/base/campaign/campaign-state'
import type { Campaign } from '../campaign/campaign'
import type { Library } from './library'

type Arrival = NonNullable<AppView['arrival']>

/** How a campaign came to be opened. */
export type Occasion = Partial<Omit<Arrival, 'head'>>

/** The open campaign, as the windows last heard of it. */
export class Opened {
  /** What tells it from another of the same name. */
  which?: string
  private head: number

  private constructor(
    readonly campaign: Campaign,
    private readonly library: Library,
    readonly arrival: Arrival,
    public name: string,
  ) {
    this.head = arrival.head
    this.which = library.noteOpened(campaign.store.path, name)
  }

  /** Also puts the campaign first among the library's recent ones. */
  static async of(campaign: Campaign, library: Library, { isNew = false, note }: Occasion): Promise<Opened> {
    const { name, head } = await nameAndHeadOf(campaign)
    await campaign.store.keepSinceBackup()
    return new Opened(campaign, library, { head, isNew, note }, name)
  }

  /** If the log has grown, gives the head that it had. A file that cannot be read is reported by the next call. */
  async catchUp(): Promise<number | undefined> {
    const now = await nameAndHeadOf(this.campaign).catch(() => undefined)
    if (!now || now.head === this.head) return undefined
    if (now.name !== this.name) this.which = this.library.noteOpened(this.campaign.store.path, now.name)
    const since = this.head
    this.name = now.name
    this.head = now.head
    return since
  }

  /**
   * Whether to tell the players at all, since even an empty notice would show that something was done in secret.
   * A correction that alters more than a page of entries is taken to be a change that they see.
   */
  playersSeeChange(since: number): Promise<boolean> {
    const changes = this.campaign.read('players', {}, (reader) => reader.changes(since, { limit: 100 }))
    return changes.then(
      ({ entries, next }) => entries.length > 0 || next !== undefined,
      () => true,
    )
  }
}

function nameAndHeadOf(campaign: Campaign): Promise<{ name: string; head: number }> {
  return campaign.read('storyteller', {}, ({ world, stem, head }) => ({
    name: campaignName(world, stem),
    head,
  }))
}
