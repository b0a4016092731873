import { useTimeoutFn } from '@vueuse/core'
import { isEqual } from 'es-toolkit'
import { computed, onBeforeUnmount, ref, shallowRef, watch, type Ref } from 'vue'
import { changesBetween, mergePatch } from '@shared/ledger/model/patch'
import type { Problem } from '@shared/ledger/model/refusal'
import type { PersonalSheet } from '@shared/table/base/sheets/sheet-schemas'
import { useActions } from '@renderer/components/entries/actions'
import { useApplication } from '@renderer/host/application'
import { plain } from '@renderer/drafts/plain'
import { useTable } from '@renderer/host/table'
import { holdsUnsaved } from '@renderer/host/unsaved'
import { useAnnouncer } from '@renderer/shell/notices/announcer'
import type { CharacterView } from '@shared/table/base/characters/character-view'

interface Edited {
  name: string
  sheet: PersonalSheet
}

/** An edit that has been sent, and that the table's view does not show: not yet or, with a `problem`, not at all. */
interface Sent {
  patch: object
  entry?: number
  problem?: Problem
}

export interface SheetSaving {
  /** What the fields show and change. */
  draft: Ref<Edited>
  /** Why each refused edit was. It stays in its field until that is changed. */
  problems: Readonly<Ref<Problem[]>>
  saved: Readonly<Ref<boolean>>
  /** For `v-on`, on the element around the fields. */
  listeners: Record<string, (event: never) => void>
}

/** Dots wait longer, so that filling in a sheet makes one entry rather than one for each trait. */
const pauseMilliseconds = { dots: 3000, other: 450 }

const isDots = (target: EventTarget | null): boolean => target instanceof Element && target.role === 'slider'

const isTyped = (target: EventTarget | null): boolean =>
  target instanceof Element && target.matches('textarea, input:not([type=checkbox], [type=radio])')

/**
 * Saves a sheet that is edited in place. What is typed is saved when its field is left, and what is clicked once the
 * hand has paused. The two never share an entry, so a typo is refused alone.
 */
export function useSheetSaving(character: CharacterView): SheetSaving {
  const actions = useActions()
  const announcer = useAnnouncer()
  const application = useApplication()
  const table = useTable()
  const { id } = character
  const campaign = application.view?.path
  const now = (): Edited => {
    const { name, sheet } = table.view?.characters.find((other) => other.id === id) ?? character
    return plain({ name, sheet })
  }

  const recorded = shallowRef(now())
  const sent = shallowRef<Sent[]>([])
  const draft = ref(now())
  const withAll = (edits: Sent[]): Edited =>
    edits.reduce((edited, { patch }) => mergePatch(edited, patch), recorded.value)
  const replies = new Set<Promise<void>>()
  /** The draft as last seen, and as it was before the newest change that has not been sent. */
  let [seen, previous]: [Edited, Edited?] = [now()]
  let [isTyping, wasTyping, isGone] = [false, false, false]

  /** Changes what lies under the draft, and keeps whatever has not been sent on top. */
  function rebase(change: () => void): void {
    const before = withAll(sent.value)
    change()
    const moved = (edited: Edited): Edited => mergePatch(withAll(sent.value), changesBetween(before, edited))
    ;[draft.value, seen, previous] = [moved(plain(draft.value)), moved(seen), previous && moved(previous)]
  }

  function catchUp(): void {
    if (isGone || !table.view) return
    rebase(() => {
      recorded.value = now()
      sent.value = sent.value.filter(({ entry = Infinity }) => entry > (table.view?.head ?? 0))
    })
  }

  function warn({ message }: Problem): void {
    announcer.warn(`A change to ${recorded.value.name}’s sheet was not saved. ${message}`)
  }

  async function write(patch: object): Promise<void> {
    const edit: Sent = { patch }
    const typed = wasTyping
    sent.value = [...sent.value, edit]
    const reply = await actions.write({ type: 'character.edit', character: id, ...patch })
    const answered = { patch, ...(reply.ok ? { entry: reply.entry } : { problem: reply.error }) }
    // What was typed is kept to be mended or sent again. A click is simply put back.
    const isKept = reply.ok || (typed && !isGone)
    if (!reply.ok && !isKept) warn(reply.error)
    rebase(
      () => (sent.value = sent.value.flatMap((other) => (other !== edit ? other : isKept ? answered : []))),
    )
    catchUp()
  }

  function send(edited: Edited): void {
    const stillStands = ({ patch, problem }: Sent): boolean =>
      !problem || isEqual(mergePatch(edited, patch), edited)
    sent.value = sent.value.filter(stillStands)
    const patch = changesBetween(withAll(sent.value), edited)
    if (Object.keys(patch).length === 0 || application.view?.path !== campaign) return
    const reply = write(patch).finally(() => replies.delete(reply))
    replies.add(reply)
  }

  const delay = ref(0)
  const pause = useTimeoutFn(save, delay, { immediate: false })

  function noticeChange(): void {
    const edited = plain(draft.value)
    if (isEqual(edited, seen)) return
    if (isTyping !== wasTyping) send(seen)
    ;[previous, seen, wasTyping] = [seen, edited, isTyping]
    delay.value = pauseMilliseconds[isDots(document.activeElement) ? 'dots' : 'other']
    if (isTyping) pause.stop()
    else pause.start()
  }

  /** `newestApart` gives the newest click an entry of its own, for Ctrl+Z to undo. */
  function save(newestApart = false): Promise<unknown> {
    noticeChange()
    if (newestApart && previous && !wasTyping) send(previous)
    send(seen)
    previous = undefined
    return Promise.all(replies)
  }

  /** The fault may have been the file's, so Enter and closing try again. */
  function retry(): Promise<unknown> {
    sent.value = sent.value.filter(({ problem }) => problem?.code !== 'storage')
    return save()
  }

  const problems = computed(() => sent.value.flatMap(({ problem }) => problem ?? []))

  watch(() => table.view, catchUp)
  watch(draft, noticeChange, { deep: true })
  holdsUnsaved((reason) => (reason === 'reading' ? save(true) : retry()))
  onBeforeUnmount(() => {
    isGone = true
    void retry()
    problems.value.forEach(warn)
  })

  return {
    draft,
    problems,
    saved: computed(() => isEqual(plain(draft.value), recorded.value)),
    listeners: {
      inputCapture: ({ target }: Event) => (isTyping = isTyped(target)),
      // A stepper's button leaves the focus in whatever text field had it.
      pointerdown: () => (isTyping = false),
      focusout({ target, relatedTarget }: FocusEvent) {
        isTyping = isTyped(target)
        if (!isDots(target) || !isDots(relatedTarget)) void save()
        isTyping = false
      },
      keydown({ key, target }: KeyboardEvent) {
        if (key === 'Enter' && target instanceof HTMLInputElement) void retry()
      },
    },
  }
}
