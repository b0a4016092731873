import { atSeat, Campaign } from '@main/campaign/campaign'
import { Chooser } from '../support/chooser'
import { unscaled } from '../support/pictures'
import type { Exchange } from './transcript'

/** Plays calls in a new campaign and keeps a transcript. Of the refusals it keeps one for each type and code. */
export class Recorder {
  readonly transcript: Exchange[] = []
  campaign: Campaign
  private readonly luck = new Chooser(1)
  private readonly refusals = new Set<string>()
  private picture?: string
  private given: Pick<Exchange, 'at' | 'faces' | 'ids'> = {
    at: '2026-03-14T12:00:00.000Z',
    faces: [],
    ids: [],
  }

  async begin(path: string) {
    const noting = <Value>(list: Value[], value: Value) => (list.push(value), value)
    this.campaign = await Campaign.create(path, {
      now: () => new Date(this.given.at),
      roller: (sides) => noting(this.given.faces, this.luck.int(1, sides)),
      newId: () => noting(this.given.ids, `chosen-${this.transcript.length}`),
    })
  }

  get head() {
    return this.campaign.store.log.head()
  }

  get eventTypes() {
    return this.campaign.store.connection.sql<string>('SELECT DISTINCT type FROM events').pluck().all()
  }

  async addPicture(original: Buffer) {
    await this.campaign.addPicture(unscaled(original))
    this.picture = original.toString('base64')
  }

  /** The reply, with no record kept. For reads and previews. */
  peek(call: object, seat?: string): Promise<any> {
    return this.campaign.answer(JSON.stringify(call), seat === undefined ? undefined : atSeat(seat))
  }

  async send(call: any, seat?: string) {
    this.given = { at: new Date(Date.parse(this.given.at) + 1000).toISOString(), faces: [], ids: [] }
    const reply = await this.peek(call, seat)
    const refusal = reply.error && `${call.type} ${reply.error.code}`
    if (!this.refusals.has(refusal))
      this.transcript.push({ call, seat, picture: this.picture, ...this.given, reply })
    this.picture = undefined
    if (refusal) this.refusals.add(refusal)
    return reply
  }

  async play(call: object, seat?: string) {
    const reply = await this.send(call, seat)
    if (!reply.ok) throw new Error(`${JSON.stringify(call)}: ${reply.error.message}`)
    return reply
  }
}
