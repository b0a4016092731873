import type { Refused, Reply } from '@shared/contract'
import { Refusal } from '@shared/ledger/model/refusal'
import { ProgramFault } from '../store/file/faults'

export function refused(refusal: Refusal): Refused {
  return { ok: false, error: refusal.problem }
}

/** The other way about: a refusal that came back as a value is thrown again. */
export function viewOf<View>(reply: Reply<View>): View {
  if (reply.ok) return reply.view
  throw new Refusal(reply.error.code, reply.error.message, reply.error.field)
}

/** Every call gets a reply. A refusal becomes a value here, and so does a fault of the program's own. */
export async function replying<View>(work: () => Promise<Reply<View>> | Reply<View>): Promise<Reply<View>> {
  try {
    return await work()
  } catch (error) {
    if (error instanceof Refusal) return refused(error)
    if (error instanceof ProgramFault) return refused(new Refusal('storage', error.message))
    const cause = error instanceof Error ? error.message : String(error)
    return refused(
      new Refusal('storage', `Spell Ledger could not complete this, and wrote nothing: ${cause}`),
    )
  }
}
