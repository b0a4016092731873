import { ref, type Ref } from 'vue'
import type { Reply } from '@shared/contract'
import type { Questions } from '../drafts/reads'
import { ask } from './calls'

export interface Requests {
  isBusy: Ref<boolean>
  problem: Ref<string | undefined>
  /** Gives the view, or undefined after a refusal, which `problem` then holds. */
  tryCall<View>(request: () => Promise<Reply<View>>): Promise<View | undefined>
  /** The same, for a request that is one `ask`. */
  tryAsk<Type extends keyof Questions>(
    type: Type,
    fields: Questions[Type]['fields'],
  ): Promise<Questions[Type]['view'] | undefined>
}

/** Calls that may take a while, such as those that wait on Discord or a file. They go one at a time. */
export function useRequests(): Requests {
  const isBusy = ref(false)
  const problem = ref<string>()

  async function tryCall<View>(request: () => Promise<Reply<View>>): Promise<View | undefined> {
    if (isBusy.value) return undefined
    isBusy.value = true
    problem.value = undefined
    const reply = await request()
    isBusy.value = false
    if (reply.ok) return reply.view
    problem.value = reply.error.message
  }

  return { isBusy, problem, tryCall, tryAsk: (type, fields) => tryCall(() => ask(type, fields)) }
}
