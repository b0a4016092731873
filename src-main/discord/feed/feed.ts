import { setTimeout as sleep } from 'node:timers/promises'
import type { Campaign } from '@main/campaign/campaign'
import { Refusal } from '@shared/ledger/model/refusal'
import type { Reader } from '@shared/table/reads/reader'
import type { Channel } from '../channel'
import type { Memory, Queued, Topic } from '../memory'
import { pauseAskedBy, troubleOf, type Trouble } from '../troubles'
import { messagesFor, type Message } from './messages'
import { recapMessages } from './recaps'

export interface FeedOptions {
  /** How long the Storyteller has to undo a slip before it is posted. */
  graceMilliseconds?: number
  /** Begins at the present even in a channel that the campaign has posted to before. */
  afresh?: boolean
  /** Whether a night's recap follows its end unasked, as it does where there is no window to ask in. */
  postsRecaps?: boolean
  /** Called when a trouble begins or ends, and when the backlog changes. */
  onChange(): void
}

const pollMilliseconds = 200
const pageEntries = 100
const longestRetryMilliseconds = 30_000
/** A message is behind once it is this late. */
const lateMilliseconds = 5000

/**
 * Mirrors the players' ledger in a channel. It queues which entries have changed, never what they said: each is read
 * again just before it is sent, so what was taken back during a wait or an outage is not posted.
 */
export class Feed {
  trouble?: Trouble
  behind = 0
  private readonly ended: Promise<void>
  private readonly stopping = new AbortController()
  private readonly grace: number
  /** Set while the changes take more than a page: the head that they lead up to, and the last entry read so far. */
  private reading?: { head: number; after: number }

  /** Finds its place, which for a channel that is new to the campaign is the present. */
  static async start(
    campaign: Campaign,
    channel: Channel,
    memory: Memory,
    options: FeedOptions,
  ): Promise<Feed> {
    await campaign.read('players', {}, ({ head }) => {
      const { place } = memory
      const isKnown = place?.channel === channel.key && place.hash === hashAt(campaign, place.since)
      if (isKnown && !options.afresh) return
      memory.startOver({ channel: channel.key, start: head, since: head, hash: hashAt(campaign, head) })
    })
    return new Feed(campaign, channel, memory, options)
  }

  private constructor(
    private readonly campaign: Campaign,
    private readonly channel: Channel,
    private readonly memory: Memory,
    private readonly options: FeedOptions,
  ) {
    this.grace = options.graceMilliseconds ?? 5000
    this.ended = this.run()
  }

  /** Queues the recap of the night that an entry ends, after all that came before it. */
  async postRecap(entry: number): Promise<void> {
    while (!(await this.campaign.read('players', {}, (reader) => this.catchUp(reader)))) await sleep(0)
    this.memory.enqueue({ entry, kind: 'recap', due: Date.now() })
  }

  /** Lets a request that is on its way land, so that its message is not posted again. */
  stop(): Promise<void> {
    this.stopping.abort()
    return this.ended
  }

  private async run(): Promise<void> {
    const { signal } = this.stopping
    for (let failures = 0; !signal.aborted;) {
      let pause: number
      try {
        pause = (await this.step()) ? 0 : pollMilliseconds
        failures = 0
      } catch (error) {
        const asked = pauseAskedBy(error)
        if (asked === undefined) this.report(troubleOf(error))
        pause = asked ?? Math.min(500 * 2 ** failures++, longestRetryMilliseconds)
      }
      if (signal.aborted || this.trouble?.remedy === 'stop') return
      this.countBacklog()
      await sleep(pause, undefined, { signal }).catch(() => undefined)
    }
  }

  /** Makes at most one request. Returns whether there may be more to do at once. */
  private async step(): Promise<boolean> {
    const work = await this.campaign.read('players', {}, (reader) => {
      const next = this.catchUp(reader) ? this.memory.next : undefined
      return next && { topic: next, wanted: messagesOn(reader, next) }
    })
    if (!work) return this.reading !== undefined
    try {
      return await this.send(work.topic, work.wanted)
    } catch (error) {
      if (troubleOf(error).remedy === 'skip') this.memory.finish(work.topic)
      throw error
    }
  }

  /** Queues a page of what has changed. Returns whether the queue then holds everything. */
  private catchUp(reader: Reader): boolean {
    const { start = 0, since = 0 } = this.memory.place ?? {}
    if (reader.head === since) return true
    const { head = reader.head, after } = this.reading ?? {}
    const { entries, next } = reader.changes(since, { after, limit: pageEntries })
    this.reading = next === undefined ? undefined : { head, after: next }
    const now = Date.now()
    const topics = entries.flatMap((line): Omit<Queued, 'turn'>[] => {
      const { entry } = line
      if (entry <= start) return []
      if ('gone' in line) return [{ entry, kind: 'entry', due: now }]
      // An older entry is here through a correction, which may be a slip too.
      const written = entry > since ? Math.min(now, Date.parse(line.at)) : now
      const due = written + (line.seat && entry > since ? 0 : this.grace)
      const hasRecap = this.options.postsRecaps && line.type === 'night.end'
      return (hasRecap ? (['entry', 'recap'] as const) : (['entry'] as const)).map((kind) => ({
        entry,
        kind,
        due,
      }))
    })
    const recaps = entries.some(({ entry }) => entry <= since) ? this.memory.postedRecaps() : []
    const reached = this.reading ? since : head
    const place = { since: reached, hash: hashAt(this.campaign, reached) }
    this.memory.advance(place, [...topics, ...recaps.map((recap) => ({ ...recap, due: now }))])
    return reached === reader.head
  }

  private async send(topic: Queued, wanted: Message[]): Promise<boolean> {
    const posted = this.memory.postedFor(topic)
    const spare = posted.length > wanted.length ? posted.at(-1) : undefined
    const part = wanted.findIndex((message, index) => JSON.stringify(message) !== posted[index]?.sent)
    const [message, id] = [wanted[part], posted[part]?.id]
    if (spare) {
      await this.channel.remove(spare.id)
      this.memory.noteRemoved(topic, spare.part)
    } else if (!message) {
      this.memory.finish(topic)
      return true
    } else if (id) {
      await this.channel.edit(id, message)
      this.memory.notePosted(topic, { part, id, sent: JSON.stringify(message) })
    } else {
      if (part === 0 && topic.due > Date.now()) return false
      const sent = JSON.stringify(message)
      const sending = JSON.stringify([topic.turn, part, sent])
      this.memory.notePosted(topic, { part, id: await this.channel.post(message, sending), sent })
    }
    this.report(undefined)
    return true
  }

  private report(trouble: Trouble | undefined): void {
    if (trouble?.message === this.trouble?.message) return
    this.trouble = trouble
    this.options.onChange()
  }

  private countBacklog(): void {
    const behind = this.memory.countDueBy(Date.now() - (this.trouble ? 0 : lateMilliseconds))
    if (behind === this.behind) return
    this.behind = behind
    this.options.onChange()
  }
}

function hashAt({ store }: Campaign, entry: number): string {
  return store.log.hashAt(entry)?.toString('hex') ?? ''
}

function messagesOn(reader: Reader, { entry, kind }: Topic): Message[] {
  try {
    const { line } = reader.entry(entry)
    return kind === 'recap' ? recapMessages(reader, line) : messagesFor(line)
  } catch (error) {
    // For the players there is no such entry, once it is undone or secret.
    if (error instanceof Refusal && error.code === 'state') return []
    throw error
  }
}
