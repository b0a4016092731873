import { computed, inject, shallowReactive, shallowRef, watch, type Ref } from 'vue'
import type { AppCalls } from '@shared/app-calls'
import type { Reads, Reply } from '@shared/contract'
import type { RawCall } from '@shared/ledger/input/validation'
import type { Problem } from '@shared/ledger/model/refusal'
import { keepingUnchanged } from './unchanged'
import { sourceKey, type Source } from './transport'

export type Questions = Reads & AppCalls

export function useSource(): Source {
  return inject(sourceKey) as Source
}

const behind = shallowReactive(new Set<Ref>())

/** False while some read still shows the reply to a call that has since changed, as when a phone is out of touch. */
export const areReadsCurrent = computed(() => behind.size === 0)

/**
 * Keeps the reply to a read or a preview fresh, as its call and the campaign change. One call is in flight at a
 * time and the newest wins, so a dragged slider never builds a queue. Without a call there is no reply. While the
 * app is out of reach, the last reply stays.
 */
export function useReply<View>(
  call: () => RawCall | undefined,
  source = useSource(),
): { reply: Ref<Reply<View> | undefined>; pending: Ref<boolean>; refresh(): Promise<void> } {
  const reply = shallowRef<Reply<View>>()
  const pending = shallowRef(false)
  const wanted = computed(() => JSON.stringify(call()))
  const answered = shallowRef<string>()
  let stale = false

  async function refresh(): Promise<void> {
    stale = true
    if (pending.value || source.changes() === 0) return
    pending.value = true
    while (stale) {
      stale = false
      const [asked, said] = [call(), wanted.value]
      const answer = asked && (await source.read<View>(asked))
      if (answer || !asked) [reply.value, answered.value] = [answer, said]
    }
    pending.value = false
  }

  watch([wanted, source.changes], refresh, { immediate: true })
  watch(
    () => wanted.value !== answered.value,
    (isBehind, _, onCleanup) => {
      if (isBehind) behind.add(reply)
      onCleanup(() => behind.delete(reply))
    },
    { immediate: true },
  )
  return { reply, pending, refresh }
}

/** A read, kept fresh. A refusal leaves no `view`, unless the file is at fault: then the last one stays, with whatever is typed beside it. */
export function useRead<Type extends keyof Questions>(
  type: Type,
  fields: () => Questions[Type]['fields'] | undefined,
  source?: Source,
): { view: Ref<Questions[Type]['view'] | undefined>; problem: Ref<Problem | undefined> } {
  const view = shallowRef<Questions[Type]['view']>()
  const problem = shallowRef<Problem>()
  const { reply } = useReply<Questions[Type]['view']>(() => {
    const given = fields() as object | undefined
    return given && { ...given, type }
  }, source)
  watch(reply, (now) => {
    problem.value = now?.ok === false ? now.error : undefined
    const fresh = now?.ok ? now.view : undefined
    if (problem.value?.code !== 'storage') view.value = keepingUnchanged(view.value, fresh)
  })
  return { view, problem }
}
