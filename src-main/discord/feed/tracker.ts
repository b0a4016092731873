import { setImmediate as nextTurn } from 'node:timers/promises'
import type { RawFile } from '@discordjs/rest'
import { chunk } from 'es-toolkit'
import type { Campaign } from '@main/campaign/campaign'
import { wordSlots } from '@main/campaign/queries/wording'
import { StoredTimeline } from '@main/store/projections/timeline'
import type { Audience } from '@shared/ledger/input/fields'
import { Refusal } from '@shared/ledger/model/refusal'
import type { Changes, Reader } from '@shared/table/base/declaring/reader'
import type { Line } from '@shared/table/base/declaring/line'
import { excerptOf, messagesFor, recapMessages, type Message } from './messages'
import type { Place, Posted, Records, Topic, Waiting } from './records'

export interface TrackerOptions {
  /** How long the Storyteller has to undo a slip before it is posted. */
  graceMilliseconds?: number
  /** Whether a night's recap follows its end unasked, as it does where there is no window to ask in. */
  postsRecaps?: boolean
}

const pageEntries = 100

/**
 * Follows the players' ledger, with or without a connection. It queues which entries have changed, never what they said,
 * and notes each message that differs from its entry.
 */
export class Tracker {
  /** Set while the changes take more than a page: the head that they lead up to, and the last entry read so far. */
  private reading?: { head: number; after: number }

  /** Finds its place in this copy of the campaign, which the first time is the present. */
  static async start(campaign: Campaign, records: Records, options: TrackerOptions = {}): Promise<Tracker> {
    const tracker = new Tracker(campaign, records, options)
    const place = await tracker.read(({ head }) => {
      records.upgrade((entry) => tracker.hashAt(entry))
      const known = records.furthestPlace(({ since, hash }) => tracker.hashAt(since) === hash)
      return known ?? { since: head, hash: tracker.hashAt(head) }
    })
    if (place.hash !== records.place?.hash) await tracker.changeCopy(place)
    return tracker
  }

  private constructor(
    private readonly campaign: Campaign,
    private readonly records: Records,
    private readonly options: TrackerOptions,
  ) {}

  read<View>(answer: (reader: Reader) => View): Promise<View> {
    return this.campaign.read('players', {}, answer)
  }

  /** Call it inside a read. */
  topicOf(entry: number, kind: Topic['kind']): Topic {
    return { entry, kind, hash: this.hashAt(entry) }
  }

  /** Queues a page of what has changed. Returns whether the queue then holds everything. */
  catchUp(reader: Reader): boolean {
    const { records } = this
    const since = records.place?.since ?? 0
    if (reader.head === since) return true
    const { head = reader.head, after } = this.reading ?? {}
    const { entries, next } = reader.changes(since, { after, limit: pageEntries })
    this.reading = next === undefined ? undefined : { head, after: next }
    const reached = this.reading ? since : head
    const recaps = entries.some(({ entry }) => entry <= since) ? records.postedTopics('recap') : []
    records.together(() => {
      for (const topic of entries.flatMap((line) => this.topicsOf(line, since))) records.enqueue(topic)
      for (const recap of recaps.filter(this.holds)) records.enqueue({ ...recap, due: Date.now(), posts: 0 })
      records.notePlace({ since: reached, hash: this.hashAt(reached) })
    })
    return reached === reader.head
  }

  async catchUpFully(): Promise<void> {
    while (!(await this.read((reader) => this.catchUp(reader)))) await nextTurn()
  }

  /** For when nothing can be sent: notes which messages are waiting to be put right. */
  async review(): Promise<void> {
    await this.catchUpFully()
    await this.compareEach(this.records.waitingCorrections)
  }

  /** The messages that a topic should have. */
  wanted(reader: Reader, topic: Topic): Message[] {
    if (topic.kind === 'notice' || !this.holds(topic)) return []
    try {
      const { line } = reader.entry(topic.entry)
      return topic.kind === 'recap' ? recapMessages(reader, line) : messagesFor(line)
    } catch (error) {
      // For the players there is no such entry, once it is undone or secret.
      if (error instanceof Refusal && error.code === 'state') return []
      throw error
    }
  }

  /** A message's pictures, as the players get them. */
  async filesFor({ pictures }: Message): Promise<RawFile[]> {
    if (!pictures) return []
    return this.read((reader) =>
      pictures.flatMap((digest, index) => {
        const base64 = reader.picture(digest, 'page')
        const name = `picture-${index + 1}.webp`
        return base64 ? { name, contentType: 'image/webp', data: Buffer.from(base64, 'base64') } : []
      }),
    )
  }

  private readonly holds = ({ entry, hash }: Topic): boolean => this.hashAt(entry) === hash

  private hashAt(entry: number): string {
    return this.campaign.store.log.hashAt(entry)?.toString('hex') ?? ''
  }

  /**
   * After a backup is put back, or a copy is synced, any message may differ. Those of entries that this copy lacks are
   * only noted: opening a backup to look at it must not empty the channel.
   */
  private async changeCopy(place: Place): Promise<void> {
    const { records } = this
    const topics = [...records.postedTopics('entry'), ...records.postedTopics('recap')]
    await this.compareEach(topics, (topic) => records.enqueue({ ...topic, due: Date.now(), posts: 0 }))
    await this.read(() =>
      records.together(() => {
        records.waitOnlyFor((topic) => topic.kind === 'notice' || this.holds(topic))
        records.notePlace(place)
      }),
    )
  }

  private async compareEach(topics: Topic[], onChanged?: (topic: Topic) => void): Promise<void> {
    const { records } = this
    const compare = (reader: Reader, topic: Topic): void => {
      const wanted = this.holds(topic) ? this.wanted(reader, topic) : undefined
      if (noteMismatches(records, topic, records.postedFor(topic), wanted) && wanted) onChanged?.(topic)
    }
    for (const page of chunk(topics, pageEntries / 5)) {
      await this.read((reader) => records.together(() => page.forEach((topic) => compare(reader, topic))))
      await nextTurn()
    }
  }

  private topicsOf(line: Changes['entries'][number], since: number): Waiting[] {
    const [topic, now] = [this.topicOf(line.entry, 'entry'), Date.now()]
    if ('gone' in line) return [{ ...topic, due: now, posts: 0 }]
    const isNew = line.entry > since
    // An older entry is here through a correction, which may be a slip too.
    const written = isNew ? Math.min(now, Date.parse(line.at)) : now
    const due = written + (line.seat && isNew ? 0 : (this.options.graceMilliseconds ?? 5000))
    const posts = isNew || this.hasComeToLight(line.entry, since) ? 1 : 0
    const hasRecap = this.options.postsRecaps && line.type === 'night.end'
    const kinds: Topic['kind'][] = hasRecap ? ['entry', 'recap'] : ['entry']
    return kinds.map((kind) => ({ ...topic, kind, due, posts }))
  }

  /** Whether a changed entry was revealed or redone. One that was only amended is not news, if it was never posted. */
  private hasComeToLight(entry: number, since: number): boolean {
    const { connection, log } = this.campaign.store
    function lineAt(head: number, audience: Audience): Line | undefined {
      const timeline = new StoredTimeline(connection, head)
      const slot = timeline.slot(entry)
      return slot && [...wordSlots(timeline, [slot], audience)][0]
    }
    const seen = lineAt(since, 'players')
    if (!seen || messagesFor(seen).length === 0) return true
    return Boolean(lineAt(since, 'storyteller')?.secret && !lineAt(log.head(), 'storyteller')?.secret)
  }
}

/**
 * Notes, for each channel, whether these messages say what is wanted, and returns whether any does not. There is no
 * `wanted` for an entry of another copy.
 */
export function noteMismatches(
  records: Records,
  topic: Topic,
  posted: Posted[],
  wanted?: Message[],
): boolean {
  const contentOf = ({ sent }: Posted): string => (JSON.parse(sent) as Message).content
  const problem = !wanted ? 'elsewhere' : wanted.length === 0 ? 'withdrawn' : 'outdated'
  let isAnyWrong = false
  for (const [channel, messages] of Map.groupBy(posted, (message) => message.channel)) {
    const wrong = messages.find((message) => contentOf(message) !== wanted?.[message.part]?.content)
    if (wrong)
      records.noteMismatch(topic, channel, { problem, text: excerptOf(contentOf(wrong)), link: wrong.link })
    else records.noteMatch(topic, channel)
    isAnyWrong ||= wrong !== undefined
  }
  return isAnyWrong
}
