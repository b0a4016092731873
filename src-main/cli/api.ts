import { once } from 'node:events'
import type { Readable, Writable } from 'node:stream'
import type { Reply } from '@shared/contract'
import { limits } from '@shared/ledger/limits'
import { Refusal } from '@shared/ledger/refusal'
import { callTooLong } from '@shared/ledger/validation'
import type { Campaign } from '../campaign/campaign'
import { refused } from '../campaign/replies'

const newline = 0x0a
const utf8 = new TextDecoder('utf-8', { fatal: true })

/** Splits a stream into lines. One that is past the limit comes as `undefined`, without ever being held whole. */
async function* linesOf(input: Readable): AsyncGenerator<Buffer | undefined> {
  let parts: Buffer[] = []
  let bytes = 0
  const keep = (part: Buffer): void => {
    bytes += part.length
    if (bytes <= limits.callBytes) parts.push(part)
  }
  const take = (): Buffer | undefined => {
    const line = bytes <= limits.callBytes ? Buffer.concat(parts) : undefined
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

async function replyTo(campaign: Campaign, line: Buffer | undefined): Promise<Reply | undefined> {
  if (!line) return refused(callTooLong())
  let json: string
  try {
    json = utf8.decode(line)
  } catch {
    return refused(new Refusal('input', 'The call is not valid UTF-8.'))
  }
  return json.trim() === '' ? undefined : campaign.answer(json)
}

/** One JSON call a line in, one JSON reply a line out. */
export async function runApi(campaign: Campaign, input: Readable, output: Writable): Promise<void> {
  for await (const line of linesOf(input)) {
    const reply = await replyTo(campaign, line)
    if (reply && !output.write(`${JSON.stringify(reply)}\n`)) await once(output, 'drain')
  }
}
