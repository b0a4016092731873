import { until } from '@vueuse/core'
import { computed, ref, shallowRef, watch, type Ref } from 'vue'
import type { Accepted, CommandCall } from '@shared/contract'
import { changesBetween } from '@shared/ledger/model/patch'
import type { Problem } from '@shared/ledger/model/refusal'
import type { EntryView } from '@shared/table/reads/reader'
import { useActions, type Handling, type OpenCorrection } from '@renderer/components/entries/actions'
import { callFromView, type Draft } from '@renderer/forms/draft'
import { plain } from '@renderer/host/plain'
import { useRead, useReply } from '@renderer/host/live-reads'

interface Correcting {
  /** The entry that it is aimed at. */
  subject: Ref<EntryView | undefined>
  draft: Ref<Draft | undefined>
  reason: Ref<string>
  override: Ref<string | undefined>
  /** What would follow, or what did. */
  shown: Readonly<Ref<Accepted | undefined>>
  /** Why the preview was refused. */
  problem: Readonly<Ref<Problem | undefined>>
  /** Why the writing was. */
  failure: Ref<Problem | undefined>
  /** An insertion that the app had to roll for: its knock-on is known only once it is made. */
  applied: Ref<Accepted | undefined>
  apply(): Promise<void>
  letStand(): Promise<void>
  undoApplied(): Promise<void>
}

/** Previews a correction as it is written, and applies exactly what was previewed. */
export function useCorrecting({ mode, entry }: OpenCorrection, onDone: () => void): Correcting {
  const actions = useActions()
  const { view: subject } = useRead('entry.show', () => ({ entry }))
  const original = shallowRef<Draft>()
  const draft = ref<Draft>()
  const reason = ref('')
  const override = ref<string>()
  const failure = shallowRef<Problem>()
  const applied = shallowRef<Accepted>()
  let writing = false

  watch(subject, (now) => {
    if (mode !== 'amend' || !now?.command || original.value) return
    original.value = callFromView(now.command)
    draft.value = plain(original.value)
  })

  /** Undefined until there is something to correct. */
  const call = computed((): CommandCall | undefined => {
    if (mode === 'undo') return { type: 'entry.undo', entry }
    if (!draft.value) return undefined
    const command = plain(draft.value)
    if (mode === 'insert') return { type: 'entry.insert', before: entry, command, override: override.value }
    const changes = changesBetween(original.value ?? {}, command)
    if (Object.keys(changes).length === 0) return undefined
    return { type: 'entry.amend', entry, changes, override: override.value }
  })
  const { reply, pending } = useReply(() =>
    call.value && !applied.value ? { ...call.value, preview: true, compare: true } : undefined,
  )

  async function write(written: CommandCall & Handling): Promise<Accepted | undefined> {
    if (writing) return undefined
    writing = true
    const result = await actions.write(written)
    writing = false
    failure.value = result.ok ? undefined : result.error
    return result.ok ? result : undefined
  }

  async function apply(): Promise<void> {
    await until(pending).toBe(false)
    const preview = reply.value
    if (!preview?.ok || !call.value) return
    const unrolled = !preview.knockOn
    const result = await write({
      ...call.value,
      note: reason.value || undefined,
      ifHead: preview.head,
      compare: unrolled,
    })
    if (result && unrolled) applied.value = result
    else if (result) onDone()
  }

  async function finishWith(written: CommandCall): Promise<void> {
    if (await write(written)) onDone()
  }

  return {
    subject,
    draft,
    reason,
    override,
    shown: computed(() => applied.value ?? (reply.value?.ok ? reply.value : undefined)),
    problem: computed(() => (reply.value?.ok === false ? reply.value.error : undefined)),
    failure,
    applied,
    apply,
    letStand: () =>
      finishWith({ type: 'entry.rule', entry, ruling: reason.value.trim() || 'It stands as it was played.' }),
    async undoApplied() {
      const made = applied.value?.entry
      if (made !== undefined) await finishWith({ type: 'entry.undo', entry: made })
    },
  }
}
