import { delay } from 'es-toolkit'
import { shallowRef, watch, type Ref } from 'vue'
import type { Reply } from '@shared/contract'
import type { Problem } from '@shared/ledger/model/refusal'
import type { RawCall } from '@shared/ledger/input/validation'
import { keepingUnchanged } from '../components/layout/unchanged'
import { send, type Questions } from './calls'
import { useApplication } from './application'

const inFlight = new Set<Promise<unknown>>()

/** A reply waits for those already on their way, so that one change is drawn in one frame rather than in several. */
async function sendAlongside<View>(call: RawCall): Promise<Reply<View>> {
  const reply = send<View>(call)
  inFlight.add(reply)
  await reply
  inFlight.delete(reply)
  await Promise.all(inFlight)
  return reply
}

/** Resolves once no read is on its way, and what they brought is on the screen. */
export async function readsPainted(): Promise<void> {
  do {
    await Promise.all(inFlight)
    await new Promise(requestAnimationFrame)
  } while (inFlight.size > 0)
  // That frame has only begun. A timer runs after it is painted.
  await delay(0)
}

/**
 * Keeps the reply to a read or a preview fresh, as its call and the campaign change. One call is in flight at a
 * time and the newest wins, so a dragged slider never builds a queue. Without a call there is no reply.
 * A call that may take long needs a `sender` of its own, or every other read would wait for it.
 */
export function useReply<View>(
  call: () => RawCall | undefined,
  sender: (call: RawCall) => Promise<Reply<View> | undefined> = sendAlongside,
): {
  reply: Ref<Reply<View> | undefined>
  pending: Ref<boolean>
  refresh(): Promise<void>
} {
  const application = useApplication()
  const reply = shallowRef<Reply<View>>()
  const pending = shallowRef(false)
  let stale = false

  async function refresh(): Promise<void> {
    stale = true
    if (pending.value) return
    pending.value = true
    while (stale) {
      stale = false
      const asked = call()
      reply.value = asked && (await sender(asked))
    }
    pending.value = false
  }

  watch([() => JSON.stringify(call()), () => application.changeCount], refresh, { immediate: true })
  return { reply, pending, refresh }
}

/** A read, kept fresh. A refusal leaves no `view`, unless the file is at fault: then the last one stays, with whatever is typed beside it. */
export function useRead<Type extends keyof Questions>(
  type: Type,
  fields: () => Questions[Type]['fields'] | undefined,
): { view: Ref<Questions[Type]['view'] | undefined>; problem: Ref<Problem | undefined> } {
  const view = shallowRef<Questions[Type]['view']>()
  const problem = shallowRef<Problem>()
  const { reply } = useReply<Questions[Type]['view']>(() => {
    const given = fields() as object | undefined
    return given && { ...given, type }
  })
  watch(reply, (now) => {
    problem.value = now?.ok === false ? now.error : undefined
    const fresh = now?.ok ? now.view : undefined
    if (problem.value?.code !== 'storage') view.value = keepingUnchanged(view.value, fresh)
  })
  return { view, problem }
}
