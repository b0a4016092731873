import { once } from 'node:events'
import type { Readable, Writable } from 'node:stream'
import type { Reply } from '@shared/contract'
import { limits } from '@shared/ledger/input/limits'
import { callTooLong } from '@shared/ledger/input/validation'
import type { Caller, Campaign } from '@main/campaign/campaign'
import { refused, replying } from '@main/campaign/replies'
import { linesOf } from '@main/exchange/stream-lines'
import { callText } from '../call-text'

async function replyTo(
  campaign: Campaign,
  line: Buffer | undefined,
  caller?: Caller,
): Promise<Reply | undefined> {
  if (!line) return refused(callTooLong())
  if (line.toString().trim() === '') return undefined
  return replying(() => campaign.answer(callText(line), caller))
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
