import { ref, shallowRef, type Ref } from 'vue'
import type { Appointment } from '@shared/table/reads/pending'
import { useActions } from '@renderer/components/entries/actions'
import { ask } from '@renderer/host/calls'

interface Walk {
  /** What is waiting for a roll, a miss or a word from the table. */
  stop: Ref<Appointment | undefined>
  passed: Ref<Appointment[]>
  state: Ref<'planning' | 'walking' | 'stopped' | 'arrived'>
  trouble: Ref<string | undefined>
  /** Goes on from the stop. Unless it has been `settled`, it is left owed and not stopped at again. */
  goOn(settled?: boolean): Promise<void>
  halt(): void
}

/** Moves the clock to a day, one appointment at a time, so that each falls on its own date in the ledger. */
export function useWalk(until: () => number): Walk {
  const actions = useActions()
  const stop = shallowRef<Appointment>()
  const passed = shallowRef<Appointment[]>([])
  const state = ref<Walk['state']['value']>('planning')
  const trouble = ref<string>()
  const left = new Set<string>()

  async function step(): Promise<Walk['state']['value']> {
    const agenda = await ask('agenda.show', {})
    if (!agenda.ok) return fail(agenda.error.message)
    if (state.value !== 'walking') return state.value
    const { day, appointments } = agenda.view
    const ahead = appointments.filter(
      (item) => item.day <= until() && !left.has(item.key) && (item.actions.length > 0 || item.day > day),
    )
    const next = ahead[0]?.day ?? until()
    if (next <= day) {
      stop.value = ahead[0]
      return stop.value ? 'stopped' : 'arrived'
    }
    const reply = await actions.write({ type: 'time.advance', days: next - day })
    if (!reply.ok) return fail(reply.error.message)
    passed.value = [
      ...passed.value,
      ...ahead.filter((item) => item.day === next && item.actions.length === 0),
    ]
    return state.value
  }

  function fail(message: string): 'planning' {
    trouble.value = message
    return 'planning'
  }

  async function goOn(settled = false): Promise<void> {
    if (stop.value && settled) passed.value = [...passed.value, stop.value]
    else if (stop.value) left.add(stop.value.key)
    stop.value = trouble.value = undefined
    for (state.value = 'walking'; state.value === 'walking';) state.value = await step()
  }

  return { stop, passed, state, trouble, goOn, halt: () => (state.value = 'planning') }
}
