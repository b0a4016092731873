import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import filenamify from 'filenamify'
import type { DiscordSeat } from '@shared/discord-view'
import { Refusal } from '@shared/ledger/model/refusal'
import { errorCode } from '../store/file/faults'

/** How far the feed has read the log. */
export interface FeedPlace {
  channel: string
  /** The head when the channel was connected. Nothing up to it is posted. */
  start: number
  since: number
  /** The hash of entry `since`, which tells this log from a copy that has gone another way. */
  hash: string
}

/** What a run of messages shows: an entry, or the recap of the night that an entry ends. */
export interface Topic {
  entry: number
  kind: 'entry' | 'recap'
}

export interface Queued extends Topic {
  turn: number
  /** Nothing new is posted for it before this time. */
  due: number
}

export interface Posted {
  part: number
  id: string
  /** The message as it was last sent, in JSON. */
  sent: string
}

const tables = `
  CREATE TABLE IF NOT EXISTS place (channel TEXT, start INTEGER, since INTEGER, hash TEXT);
  CREATE TABLE IF NOT EXISTS queue (
    turn INTEGER PRIMARY KEY AUTOINCREMENT, entry INTEGER, kind TEXT, due INTEGER, UNIQUE (entry, kind));
  CREATE TABLE IF NOT EXISTS posted (
    entry INTEGER, kind TEXT, part INTEGER, id TEXT, sent TEXT, PRIMARY KEY (entry, kind, part));
  CREATE TABLE IF NOT EXISTS seats (user TEXT, agreed INTEGER, username TEXT, seat TEXT, PRIMARY KEY (user, agreed))`

const ofTopic = 'entry = @entry AND kind = @kind'

/**
 * What one campaign has sent to Discord and has yet to send, and who plays there. It is kept with the settings.
 * The file stays locked while it is open, so one process holds the feed, and a crash lets go of it.
 */
export class Memory {
  private readonly database: Database.Database

  constructor(home: string, campaignId: string) {
    mkdirSync(join(home, 'discord'), { recursive: true })
    this.database = new Database(join(home, 'discord', `${filenamify(campaignId)}.sqlite`), { timeout: 0 })
    try {
      this.database.exec(`PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ${tables}; COMMIT`)
    } catch (error) {
      this.database.close()
      if (errorCode(error) !== 'SQLITE_BUSY') throw error
      throw new Refusal('state', 'Another Spell Ledger process already holds this campaign’s Discord feed.')
    }
  }

  get place(): FeedPlace | undefined {
    return this.database.prepare<[], FeedPlace>('SELECT * FROM place').get()
  }

  /** Forgets the feed, but not the seats. */
  startOver(place: FeedPlace): void {
    this.database.transaction(() => {
      this.database.exec('DELETE FROM place; DELETE FROM queue; DELETE FROM posted')
      this.run('INSERT INTO place VALUES (@channel, @start, @since, @hash)', place)
    })()
  }

  /** Moves the place, and queues what it has passed, in one write. */
  advance(place: Pick<FeedPlace, 'since' | 'hash'>, topics: readonly Omit<Queued, 'turn'>[]): void {
    this.database.transaction(() => {
      this.run('UPDATE place SET since = @since, hash = @hash', place)
      for (const topic of topics) this.enqueue(topic)
    })()
  }

  enqueue(topic: Omit<Queued, 'turn'>): void {
    const source = `
      INSERT INTO queue (entry, kind, due) VALUES (@entry, @kind, @due)
      ON CONFLICT DO UPDATE SET due = max(due, @due)`
    this.run(source, topic)
  }

  /** What is already in the channel comes first, so that taking something back never waits for a backlog. */
  get next(): Queued | undefined {
    const source = `
      SELECT * FROM queue
      ORDER BY (entry, kind) NOT IN (SELECT entry, kind FROM posted), turn LIMIT 1`
    return this.database.prepare<[], Queued>(source).get()
  }

  countDueBy(time: number): number {
    return (
      this.database
        .prepare<[number], number>('SELECT count(*) FROM queue WHERE due <= ?')
        .pluck()
        .get(time) ?? 0
    )
  }

  finish(topic: Topic): void {
    this.run(`DELETE FROM queue WHERE ${ofTopic}`, topic)
  }

  postedFor(topic: Topic): Posted[] {
    return this.database
      .prepare<Topic, Posted>(`SELECT * FROM posted WHERE ${ofTopic} ORDER BY part`)
      .all(topic)
  }

  postedRecaps(): Topic[] {
    return this.database
      .prepare<[], Topic>("SELECT DISTINCT entry, kind FROM posted WHERE kind = 'recap'")
      .all()
  }

  notePosted(topic: Topic, posted: Posted): void {
    this.run('REPLACE INTO posted VALUES (@entry, @kind, @part, @id, @sent)', { ...topic, ...posted })
  }

  noteRemoved(topic: Topic, part: number): void {
    this.run(`DELETE FROM posted WHERE ${ofTopic} AND part = @part`, { ...topic, part })
  }

  get seats(): DiscordSeat[] {
    const rows = this.database.prepare<[], DiscordSeat>('SELECT * FROM seats ORDER BY agreed, rowid').all()
    return rows.map((row) => ({ ...row, agreed: Boolean(row.agreed) }))
  }

  /** A user who has a seat keeps it while she asks for another. */
  ask(request: Omit<DiscordSeat, 'agreed'>): void {
    this.run('REPLACE INTO seats VALUES (@user, 0, @username, @seat)', request)
  }

  /** The seat is named, so that a request which has changed since the Storyteller read it is not granted. */
  agree(request: Pick<DiscordSeat, 'user' | 'seat'>): void {
    this.run('UPDATE OR REPLACE seats SET agreed = 1 WHERE user = @user AND seat = @seat', request)
  }

  unseat(request: Pick<DiscordSeat, 'user' | 'seat'>): void {
    this.run('DELETE FROM seats WHERE user = @user AND seat = @seat', request)
  }

  close(): void {
    this.database.close()
  }

  private run(source: string, parameters: object): void {
    this.database.prepare(source).run(parameters)
  }
}
