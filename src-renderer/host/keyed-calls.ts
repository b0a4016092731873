import { delay } from 'es-toolkit'
import type { Reply } from '@shared/contract'
import type { RawCall } from '@shared/ledger/input/validation'
import { send } from './calls'
import { isUnloading } from './unsaved'

/** The keys of the calls that may or may not have been written, by what each call said. */
const inDoubt = new Map<string, string>()

/** A command that is still unanswered after this long has arrived, and is waiting its turn. */
const arrivalMilliseconds = 250
let arrived: Promise<unknown> = Promise.resolve()

/** A browser sends calls over several connections, so a command could overtake the one before. A page that is going cannot wait. */
function sendInOrder(call: RawCall): Promise<Reply<{ id?: string }>> {
  if (isUnloading) return send(call)
  const before = arrived
  const reply = before.then(() => send(call))
  arrived = before.then(() => Promise.race([reply, delay(arrivalMilliseconds)]))
  return reply
}

/** Sends a command under a key. Sent again after its reply was lost, it bears the same key, and so is written once. */
export async function sendKeyed(call: RawCall): Promise<Reply<{ id?: string }>> {
  // The head moves if the first sending got through, and the call is still the same one.
  const said = JSON.stringify({ ...call, ifHead: undefined })
  const key = inDoubt.get(said) ?? crypto.randomUUID()
  inDoubt.delete(said)
  const reply = await sendInOrder({ ...call, key })
  if (!reply.ok && reply.error.code === 'storage') inDoubt.set(said, key)
  return reply
}
