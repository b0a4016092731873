import { setImmediate as yieldTurn, setTimeout as sleep } from 'node:timers/promises'
import { RateLimiterMemory } from 'rate-limiter-flexible'
import { seatLimits } from '@shared/seat-links'
import { takingTurns } from '../turns'

/** A call that was not taken, because its link has asked too much. */
export class TooMuch extends Error {
  constructor(
    message: string,
    readonly waitSeconds = 1,
  ) {
    super(message)
  }
}

type Kind = 'read' | 'write' | 'book'

const { writes, seconds, readMilliseconds, waitingCalls, booksAMinute } = seatLimits

const tooMany = {
  write: `A seat may write ${writes} entries in ${seconds} seconds.`,
  book: `A seat may download its book ${booksAMinute} times in a minute.`,
}

/** Long enough for a window to read again and paint. */
const wayMilliseconds = 100

/** Runs the seats' reads one at a time, and their writes likewise, and lets the Storyteller's calls through between them. */
export class CallQueue {
  /** A write may wait long behind a correction, and a book takes long to make. Reads are answered meanwhile. */
  private readonly inTurn = { read: takingTurns(), write: takingTurns(), book: takingTurns() }
  private readonly waiting = new Map<string, number>()
  private readonly writes = new RateLimiterMemory({ points: writes, duration: seconds })
  private readonly books = new RateLimiterMemory({ points: booksAMinute, duration: 60 })
  /** Reads differ a thousandfold in cost, so what is counted is their time. */
  private readonly reading = new RateLimiterMemory({ points: readMilliseconds, duration: seconds })

  private clearAt = 0

  /** Holds the seats back for `wayMilliseconds`. However often this is called, no call is held for more than twice that. */
  giveWay(): void {
    this.clearAt = performance.now() + wayMilliseconds
  }

  async run<Result>(who: string, kind: Kind, work: () => Promise<Result>): Promise<Result> {
    const waiting = this.waiting.get(who) ?? 0
    if (waiting >= waitingCalls) throw new TooMuch('Too many calls are waiting.')
    this.waiting.set(who, waiting + 1)
    try {
      if (kind !== 'read') await this.count(who, kind)
      return await this.whenClear(kind, kind === 'read' ? () => this.timeRead(who, work) : work)
    } finally {
      this.waiting.set(who, (this.waiting.get(who) ?? 1) - 1)
    }
  }

  private whenClear<Result>(kind: Kind, work: () => Promise<Result>): Promise<Result> {
    const latest = performance.now() + 2 * wayMilliseconds
    return this.inTurn[kind](async () => {
      await yieldTurn()
      const pause = Math.min(this.clearAt, latest) - performance.now()
      if (pause > 0) await sleep(pause)
      return work()
    })
  }

  private async count(who: string, kind: keyof typeof tooMany): Promise<void> {
    const limiter = kind === 'write' ? this.writes : this.books
    const { consumedPoints, msBeforeNext } = await limiter.penalty(who)
    if (consumedPoints > limiter.points) throw new TooMuch(tooMany[kind], msBeforeNext / 1000)
  }

  private async timeRead<Result>(who: string, work: () => Promise<Result>): Promise<Result> {
    const spent = await this.reading.get(who)
    if (spent?.remainingPoints === 0)
      throw new TooMuch('This link has read too much at once.', spent.msBeforeNext / 1000)
    const began = performance.now()
    const result = await work()
    await this.reading.penalty(who, Math.ceil(performance.now() - began))
    return result
  }
}
