import { seatLimits } from '@shared/seat-links'
import type { Link } from './link-file'

export interface Stream {
  link: Link
  /** What the page calls itself. A script's stream has no such name. */
  page?: string
  send(): void
  end(): void
}

/** A page opens its stream afresh well within this, so one that is older belongs to a phone that has gone. */
const staleMilliseconds = 3 * seatLimits.renewMilliseconds

/** The open streams of notices, which are also how it is known who is connected. */
export class Streams {
  private readonly open = new Map<Stream, NodeJS.Timeout | undefined>()
  private readonly arrived = new Set<string>()

  constructor(private readonly onPresence: () => void) {}

  /** A page's new stream takes the place of its last, so that dropped Wi-Fi never uses up a seat's four. */
  hasRoomFor(link: Link, page?: string): boolean {
    return this.of(link).filter((other) => !page || other.page !== page).length < seatLimits.streams
  }

  add(stream: Stream): void {
    const others = this.of(stream.link)
    this.open.set(stream, stream.page ? setTimeout(() => this.end(stream), staleMilliseconds) : undefined)
    this.arrived.add(stream.link.token)
    const last = stream.page && others.find(({ page }) => page === stream.page)
    if (last) this.end(last)
    else this.onPresence()
  }

  end(stream: Stream): void {
    const { link, page } = stream
    clearTimeout(this.open.get(stream))
    if (!this.open.delete(stream)) return
    stream.end()
    if (!page || !this.of(link).some((other) => other.page === page)) this.onPresence()
  }

  /** Ends every stream whose link is not among these. */
  keepOnly(links: readonly Link[]): void {
    for (const stream of this.open.keys())
      if (!links.some(({ token }) => token === stream.link.token)) this.end(stream)
  }

  notify(): void {
    for (const stream of this.open.keys()) stream.send()
  }

  presenceOf(link: Link): { devices: number; arrived: boolean } {
    return { devices: this.of(link).length, arrived: this.arrived.has(link.token) }
  }

  private of({ token }: Link): Stream[] {
    return [...this.open.keys()].filter(({ link }) => link.token === token)
  }
}
