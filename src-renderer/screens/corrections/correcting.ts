import { until } from '@vueuse/core'
import { uniq } from 'es-toolkit'
import { computed, reactive, ref, shallowRef, watch, type Ref } from 'vue'
import type { Accepted, CommandCall, Reply } from '@shared/contract'
import { changesBetween } from '@shared/ledger/model/patch'
import { ruleRefusal, type Problem } from '@shared/ledger/model/refusal'
import type { FollowUp } from '@shared/table/history/follow-ups'
import type { EntryView } from '@shared/table/reads/reader'
import { useActions, type Handling, type OpenCorrection } from '@renderer/components/entries/actions'
import { callFromView, type Draft } from '@renderer/forms/draft'
import { plain } from '@renderer/host/plain'
import { useRead, useReply } from '@renderer/host/live-reads'
import { useAnnouncer } from '@renderer/shell/notices/announcer'

interface Correcting {
  /** The entry that it is aimed at. */
  subject: Ref<EntryView | undefined>
  draft: Ref<Draft | undefined>
  reason: Ref<string>
  /** What would follow, or what did. */
  shown: Readonly<Ref<Accepted | undefined>>
  /** Why the preview was refused. */
  problem: Readonly<Ref<Problem | undefined>>
  /** Why the writing was. */
  failure: Ref<Problem | undefined>
  /** An insertion that the app had to roll for: its knock-on is known only once it is made. */
  applied: Ref<Accepted | undefined>
  /** Allows the rules that are shown as broken, and no others. */
  allow(reason: string): void
  apply(followUp?: FollowUp): Promise<void>
  letStand(): Promise<void>
  undoApplied(): Promise<void>
}

/** Previews a correction as it is written, and applies exactly what was previewed. */
export function useCorrecting({ mode, entry }: OpenCorrection, onDone: () => void): Correcting {
  const actions = useActions()
  const announcer = useAnnouncer()
  const { view: subject } = useRead('entry.show', () => ({ entry }))
  const original = shallowRef<Draft>()
  const draft = ref<Draft>()
  const reason = ref('')
  /** The Storyteller's reason for each breach that is allowed, by its message. */
  const allowed = reactive(new Map<string, string>())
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
    if (mode === 'insert') return { type: 'entry.insert', before: entry, command }
    const changes = changesBetween(original.value ?? {}, command)
    if (Object.keys(changes).length === 0) return undefined
    return { type: 'entry.amend', entry, changes }
  })
  // An override passes every rule at once, so the preview carries one and reports what it passed.
  const { reply: previewed, pending } = useReply(() =>
    call.value && !applied.value
      ? { ...call.value, override: 'Previewed', preview: true, compare: true }
      : undefined,
  )
  const breaches = computed(() => (previewed.value?.ok && previewed.value.waived) || [])
  const unallowed = computed(() => breaches.value.filter(({ message }) => !allowed.has(message)))
  const reply = computed((): Reply | undefined =>
    unallowed.value.length > 0 ? { ok: false, error: ruleRefusal(unallowed.value).problem } : previewed.value,
  )

  async function write(written: CommandCall & Handling): Promise<Accepted | undefined> {
    if (writing) return undefined
    writing = true
    const result = await actions.write(written)
    writing = false
    failure.value = result.ok ? undefined : result.error
    return result.ok ? result : undefined
  }

  async function apply(followUp?: FollowUp): Promise<void> {
    await until(pending).toBe(false)
    const preview = reply.value
    if (!preview?.ok || !call.value) return
    const unrolled = !preview.knockOn
    const result = await write({
      ...call.value,
      note: reason.value || undefined,
      override: uniq(breaches.value.map(({ message }) => allowed.get(message))).join(' ') || undefined,
      ifHead: preview.head,
      compare: unrolled,
    })
    if (!result) return
    if (unrolled) return void (applied.value = result)
    onDone()
    for (const next of followUp?.calls ?? []) {
      const followed = await actions.write(callFromView({ ...next, note: reason.value || undefined }))
      if (!followed.ok) return announcer.warn(`Entry ${next.entry} is as it was. ${followed.error.message}`)
    }
  }

  async function finishWith(written: CommandCall): Promise<void> {
    if (await write(written)) onDone()
  }

  return {
    subject,
    draft,
    reason,
    shown: computed(() => applied.value ?? (reply.value?.ok ? reply.value : undefined)),
    problem: computed(() => (reply.value?.ok === false ? reply.value.error : undefined)),
    failure,
    applied,
    allow: (why) => unallowed.value.forEach(({ message }) => allowed.set(message, why)),
    apply,
    letStand() {
      // Deciding against an insertion says nothing of the rules that the entry after it breaks.
      const keepFlag = mode === 'insert' || undefined
      const usual = keepFlag ? 'Nothing is inserted before it.' : 'It stands as it was played.'
      return finishWith({ type: 'entry.rule', entry, ruling: reason.value.trim() || usual, keepFlag })
    },
    async undoApplied() {
      const made = applied.value?.entry
      if (made !== undefined) await finishWith({ type: 'entry.undo', entry: made })
    },
  }
}
