import { ref, type Ref } from 'vue'
import type { Reply } from '@shared/contract'

interface Attempts {
  busy: Ref<boolean>
  /** Why the latest was refused. */
  trouble: Ref<string | undefined>
  /** Gives the reply's view, or nothing if it was refused. */
  attempt<View>(request: Promise<Reply<View>>): Promise<View | undefined>
}

/** For buttons that ask the host to do something with a file. */
export function useAttempts(): Attempts {
  const busy = ref(false)
  const trouble = ref<string>()

  async function attempt<View>(request: Promise<Reply<View>>): Promise<View | undefined> {
    busy.value = true
    const reply = await request
    busy.value = false
    trouble.value = reply.ok ? undefined : reply.error.message
    return reply.ok ? reply.view : undefined
  }

  return { busy, trouble, attempt }
}
