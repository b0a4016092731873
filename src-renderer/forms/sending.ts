import { get } from 'es-toolkit/compat'
import { shallowRef, watch, type Ref } from 'vue'
import type { Accepted } from '@shared/contract'
import type { Problem } from '@shared/ledger/model/refusal'
import { useActions } from '../components/entries/actions'
import { callFromDraft, type Changes, type Draft } from './draft'
import { useKept } from './kept'

interface Sending {
  problem: Ref<Problem | undefined>
  submit(changes?: Changes): Promise<void>
  /** Sends what was refused again, with the Storyteller's reason. */
  allow(reason: string): Promise<void>
}

/** The dice and spends that were typed for something then begun without its first roll, by its id. They wait for that roll. */
export function useHeldRolls(): Ref<Record<string, object | undefined>> {
  return useKept('held rolls', () => ({}))
}

/** Sends a draft. A refusal leaves it as it was typed, and stands until the draft changes or something else is written. */
export function useSending(
  draft: Readonly<Ref<Draft | undefined>>,
  onWritten: (reply: Accepted<{ id?: string }>) => unknown,
): Sending {
  const actions = useActions()
  const problem = shallowRef<Problem>()
  let lastChanges: Changes = {}
  let sending = false

  async function submit(changes: Changes = {}): Promise<void> {
    if (sending || !draft.value) return
    sending = true
    lastChanges = changes
    const held = 'roll' in changes ? get(draft.value, 'roll') : undefined
    const reply = await actions.write(callFromDraft(draft.value, changes))
    if (held && reply.ok && reply.view.id) useHeldRolls().value[reply.view.id] = held
    problem.value = reply.ok ? undefined : reply.error
    // Until the form has moved on, another Enter would record the same draft twice.
    if (reply.ok) await onWritten(reply)
    sending = false
  }

  watch([() => JSON.stringify(draft.value), () => actions.written], () => (problem.value = undefined))
  return { problem, submit, allow: (override) => submit({ ...lastChanges, override }) }
}
