import type { Readable } from 'node:stream'

const newline = 0x0a

/** Splits a stream into lines. One that is past the limit comes as `undefined`, without ever being held whole. */
export async function* linesOf(input: Readable, mostBytes: number): AsyncGenerator<Buffer | undefined> {
  let parts: Buffer[] = []
  let bytes = 0
  const keep = (part: Buffer): void => {
    bytes += part.length
    if (bytes <= mostBytes) parts.push(part)
  }
  const take = (): Buffer | undefined => {
    const line = bytes <= mostBytes ? Buffer.concat(parts) : undefined
    ;[parts, bytes] = [[], 0]
    return line
  }
  for await (const chunk of input as AsyncIterable<Buffer>) {
    let start = 0
    for (let end = chunk.indexOf(newline); end !== -1; start = end + 1, end = chunk.indexOf(newline, start)) {
      keep(chunk.subarray(start, end))
      yield take()
    }
    keep(chunk.subarray(start))
  }
  yield take()
}
