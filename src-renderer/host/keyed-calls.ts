import type { Reply } from '@shared/contract'
import type { RawCall } from '@shared/ledger/input/validation'
import { send } from './calls'

/** The keys of the calls that may or may not have been written, by what each call said. */
const inDoubt = new Map<string, string>()

/** Sends a command under a key. Sent again after its reply was lost, it bears the same key, and so is written once. */
export async function sendKeyed(call: RawCall): Promise<Reply<{ id?: string }>> {
  // The head moves if the first sending got through, and the call is still the same one.
  const said = JSON.stringify({ ...call, ifHead: undefined })
  const key = inDoubt.get(said) ?? crypto.randomUUID()
  inDoubt.delete(said)
  const reply = await send({ ...call, key })
  if (!reply.ok && reply.error.code === 'storage') inDoubt.set(said, key)
  return reply
}
