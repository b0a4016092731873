import { timingSafeEqual } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { getConnInfo } from '@hono/node-server/conninfo'
import type { Context, MiddlewareHandler } from 'hono'
import { RateLimiterMemory } from 'rate-limiter-flexible'
import { Refusal } from '@shared/ledger/model/refusal'
import { seatLimits } from '@shared/seat-links'
import { refused } from '../campaign/replies'
import { TooMuch } from './call-queue'
import type { Link } from './link-file'

export interface Admitted {
  Variables: { link: Link }
}

const wrongTokenPauseMilliseconds = 300

export function findLink(links: readonly Link[], offered: string): Link | undefined {
  const bytes = Buffer.from(offered)
  return links.find(
    ({ token }) => token.length === bytes.length && timingSafeEqual(Buffer.from(token), bytes),
  )
}

/** A person reads the page's answer, and a program a call's. */
export function turnAway(context: Context): Response {
  const message = 'This link does not work. Ask the Storyteller to show you your code, and scan it again.'
  return context.req.path === '/'
    ? context.text(message, 401)
    : context.json(refused(new Refusal('seat', message)), 401)
}

/** There is no cookie, so two seats can share a browser. Wrong tokens never hold up a right one. */
export function holdingLink(links: () => readonly Link[]): MiddlewareHandler<Admitted> {
  const guesses = new RateLimiterMemory({ points: seatLimits.wrongTokens, duration: seatLimits.seconds })
  return async (context, next) => {
    const offered =
      context.req.header('authorization')?.replace(/^Bearer /i, '') ?? context.req.query('token')
    const link = findLink(links(), offered ?? '')
    if (link) {
      context.set('link', link)
      context.header('Cache-Control', 'no-store')
      return next()
    }
    const { consumedPoints, msBeforeNext } = await guesses.penalty(getConnInfo(context).remote.address ?? '')
    if (consumedPoints > seatLimits.wrongTokens)
      throw new TooMuch('Too many wrong links have come from this device.', msBeforeNext / 1000)
    await sleep(wrongTokenPauseMilliseconds)
    return turnAway(context)
  }
}
