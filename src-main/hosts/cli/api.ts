import { once } from 'node:events'
import type { Readable, Writable } from 'node:stream'
import type { Reply } from '@shared/contract'
import { limits } from '@shared/ledger/input/limits'
import { Refusal } from '@shared/ledger/model/refusal'
import { callTooLong } from '@shared/ledger/input/validation'
import type { Caller, Campaign } from '@main/campaign/campaign'
import { refused } from '@main/campaign/replies'
import { linesOf } from '@main/exchange/stream-lines'

const utf8 = new TextDecoder('utf-8', { fatal: true })

async function replyTo(
  campaign: Campaign,
  line: Buffer | undefined,
  caller?: Caller,
): Promise<Reply | undefined> {
  if (!line) return refused(callTooLong())
  let json: string
  try {
    json = utf8.decode(line)
  } catch {
    return refused(new Refusal('input', 'The call is not valid UTF-8.'))
  }
  return json.trim() === '' ? undefined : campaign.answer(json, caller)
}

/** One JSON call a line in, one JSON reply a line out. */
export async function runApi(
  campaign: Campaign,
  input: Readable,
  output: Writable,
  caller?: Caller,
): Promise<void> {
  for await (const line of linesOf(input, limits.callBytes)) {
    const reply = await replyTo(campaign, line, caller)
    if (reply && !output.write(`${JSON.stringify(reply)}\n`)) await once(output, 'drain')
  }
}
