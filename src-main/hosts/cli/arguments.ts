import { isIP } from 'node:net'
import { InvalidArgumentError } from 'commander'
import { range } from 'es-toolkit'

export function wholeNumber(written: string): number {
  if (!/^\d{1,15}$/.test(written)) throw new InvalidArgumentError('It must be a whole number.')
  return Number(written)
}

export interface ListeningAddress {
  address: string
  port?: number
}

/** `192.168.1.20` or `::1`, and with a port `192.168.1.20:4000` or `[::1]:4000`. */
export function listeningAddress(written: string): ListeningAddress {
  if (isIP(written)) return { address: written }
  const [, bracketed, plain, port] = /^(?:\[(.+)\]|([^:]+))(?::(\d+))?$/.exec(written) ?? []
  const address = bracketed ?? (plain === 'localhost' ? '127.0.0.1' : plain)
  if (!address || !isIP(address))
    throw new InvalidArgumentError(
      'It must be an address of this computer, such as 192.168.1.20 or 0.0.0.0:4000.',
    )
  return { address, port: port === undefined ? undefined : portNumber(port) }
}

export function portNumber(written: string): number {
  if (wholeNumber(written) > 65_535) throw new InvalidArgumentError('A port is from 0 to 65535.')
  return Number(written)
}

/** `12,14-16`, or `all`. The option may be given more than once. */
export function entryNumbers(written: string, before: number[] | 'all' = []): number[] | 'all' {
  if (written.trim() === 'all' || before === 'all') return 'all'
  const numbers = written.split(',').flatMap((part) => {
    const [, first, last = first] = /^\s*(\d{1,6})(?:-(\d{1,6}))?\s*$/.exec(part) ?? []
    if (!first || Number(last) < Number(first))
      throw new InvalidArgumentError('It must be entries’ numbers, such as 12,14-16, or “all”.')
    return range(Number(first), Number(last) + 1)
  })
  return [...before, ...numbers]
}

/** `Priya=123456789`, which gives a seat by its Discord user's id. The option may be given more than once. */
export function discordSeats(
  written: string,
  before: [user: string, seat: string][] = [],
): [string, string][] {
  const [, seat, user] = /^\s*(\S.*?)\s*=\s*(\d{1,20})\s*$/.exec(written) ?? []
  if (!seat || !user) throw new InvalidArgumentError('It must be NAME=USER_ID, and the id is a long number.')
  return [...before, [user, seat]]
}
