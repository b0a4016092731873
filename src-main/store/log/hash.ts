import { hash } from 'node:crypto'
import type { EventRow } from '@shared/ledger/model/entries'

export interface Origin {
  id: string
  format: number
}

/** An entry in the very text that the file holds. It is hashed and exported as it is, never serialised again. */
export interface StoredEntry {
  number: number
  at: string
  revision: number
  command: string
  facts: string
  hash: Buffer
  events: EventRow[]
}

/** An entry's number and hash, which stand for the whole log up to it. */
export type Link = Pick<StoredEntry, 'number' | 'hash'>

/** SHA-256 over the parts in UTF-8, each after its length in bytes and a colon. */
function digest(parts: (string | number)[]): Buffer {
  return hash('sha256', parts.map((part) => `${Buffer.byteLength(String(part))}:${part}`).join(''), 'buffer')
}

export function originHash({ id, format }: Origin): Buffer {
  return digest([id, format])
}

export function entryHash(previous: Buffer, entry: Omit<StoredEntry, 'hash'>): Buffer {
  const events = entry.events.flatMap((row) => [row.forEntry, row.type, row.version, row.character, row.data])
  return digest([
    previous.toString('hex'),
    entry.number,
    entry.at,
    entry.revision,
    entry.command,
    entry.facts,
    ...events,
  ])
}

/** An entry's number and the first 80 bits of its hash: `147-3f9a-1c2b-77d0-e415-9b6c`. */
export function sealOf(number: number, entryDigest: Buffer): string {
  return `${number}${entryDigest.toString('hex', 0, 10).replace(/.{4}/g, '-$&')}`
}

/** Reads a seal as a player may have copied it down: in either case, with any spacing. */
export function readSeal(written: string): { number: number; seal: string } | undefined {
  const [, number, rest] = /^\s*#?(\d{1,15})[\s:–-]+([\s:–0-9a-f-]+)$/i.exec(written) ?? []
  const digits = rest?.replace(/[^0-9a-f]/gi, '')
  if (digits?.length !== 20) return undefined
  return { number: Number(number), seal: sealOf(Number(number), Buffer.from(digits, 'hex')) }
}
