import { defineStore } from 'pinia'
import { computed, reactive, ref, shallowRef, watch } from 'vue'
import type { CommandCall, Reply } from '@shared/contract'
import type { handling } from '@shared/ledger/input/fields'
import type { Input } from '@shared/ledger/input/signatures'
import type { Problem } from '@shared/ledger/model/refusal'
import { plainText } from '@shared/ledger/wording/telling'
import type { Action } from '@shared/table/base/declaring/pending'
import { lineText } from '@shared/table/readers/lines/line-text'
import { callFromView, type Draft } from '@renderer/drafts/draft'
import { useDrafts } from '@renderer/drafts/drafts'
import { ask, send } from '@renderer/host/calls'
import { useApplication } from '@renderer/host/application'
import { sendKeyed } from '@renderer/host/keyed-calls'
import { useAnnouncer } from '@renderer/shell/notices/announcer'
import { usePresses } from '@renderer/shell/input/presses'
import { useTable } from '@renderer/host/table'

/** How a call is to be handled, apart from what it says. */
export type Handling = Input<typeof handling>

export interface OpenForm {
  /** As much of the call as is known. */
  call: Draft
  /** The refusal that a button's call met. */
  problem?: Problem
}

export interface OpenCorrection {
  mode: 'amend' | 'insert' | 'undo'
  entry: number
}

/** Everything that writes an entry goes through here, so that undo, redo and announcements see it all. */
export const useActions = defineStore('actions', () => {
  const application = useApplication()
  const announcer = useAnnouncer()
  const table = useTable()
  const presses = usePresses()
  const drafts = useDrafts()
  const form = shallowRef<OpenForm>()
  /** A form that was opened from within `form`, and lies over it. */
  const formOver = shallowRef<OpenForm>()
  const correction = shallowRef<OpenCorrection>()
  /** How many of this window's calls await their replies. */
  const writing = ref(0)
  const own = reactive(new Set<number>())
  /** This window's undos, until another action clears them. */
  let undos: number[] = []
  let keys: Promise<void> = Promise.resolve()
  let composer: ((call: Draft) => boolean) | undefined

  watch(
    () => application.view?.path,
    () => {
      undos = []
      own.clear()
      form.value = formOver.value = correction.value = undefined
    },
  )

  async function announce(entry: number, target?: number): Promise<void> {
    const reply = await ask('entry.show', { entry: target ?? entry })
    if (!reply.ok) return
    const { line } = reply.view
    // Writing in the binder is always secret, which is no news.
    const words = line.type.startsWith('page.') ? lineText({ ...line, secret: false }) : lineText(line)
    // Away from the Table screen, or under a dialog, nothing else shows that the entry was made.
    if (target === undefined) announcer[composer && !form.value ? 'say' : 'show'](words)
    else announcer.show(`${line.standing === 'undone' ? 'Undone' : 'Redone'}: ${plainText(line.sentence)}`)
  }

  async function noteUndo(entry: number, target: number): Promise<void> {
    const reply = await ask('entry.show', { entry })
    const root = (reply.ok && reply.view.line.target) || target
    const isRedo = root !== target
    undos = isRedo ? undos.filter((undo) => undo !== target) : [...undos, entry]
    await announce(entry, root)
  }

  async function write(call: CommandCall & Handling): Promise<Reply<{ id?: string }>> {
    writing.value++
    const reply = await presses.account(sendKeyed(call))
    if (reply.ok && reply.entry !== undefined) own.add(reply.entry)
    writing.value--
    if (!reply.ok || reply.entry === undefined) return reply
    drafts.remember(table.view, call as Draft)
    if (reply.repeated) announcer.show(`That was already recorded, as entry ${reply.entry}.`)
    if (call.type === 'entry.undo') {
      await noteUndo(reply.entry, call.entry)
    } else {
      undos = []
      if (!reply.repeated) void announce(reply.entry)
    }
    return reply
  }

  /** For a write that no press caused. It is not announced, and the next key is not taken for an echo. */
  async function autosave(call: CommandCall): Promise<Reply<{ id?: string }>> {
    const reply = await sendKeyed(call)
    if (reply.ok && reply.entry !== undefined) {
      own.add(reply.entry)
      undos = []
    }
    return reply
  }

  /** Sends a button's call, and says whether it was written. A rule refusal opens its form, where it can be allowed anyway. */
  async function perform(call: CommandCall): Promise<boolean> {
    const reply = await write(call)
    if (reply.ok) return true
    if (reply.error.code === 'rule') form.value = { call, problem: reply.error }
    else announcer.warn(reply.error.message)
    return false
  }

  /** Opens a call's form: in the composer if it belongs there and is on screen, else in a dialog. */
  function compose(call: Draft): void {
    const coming = table.bringIn(call)
    if (coming) void coming.then(() => compose(call))
    else if (!composer?.(call)) form.value = { call }
  }

  async function act({ call, also = [], form }: Action): Promise<void> {
    if (form) return compose(callFromView(call))
    for (const each of [call, ...also]) if (!(await perform(callFromView(each)))) return
  }

  /** The Storyteller always sees the knock-on first. An undo that has none is simply made. */
  async function undo(entry: number): Promise<void> {
    const call: CommandCall = { type: 'entry.undo', entry }
    const preview = await send({ ...call, preview: true })
    if (!preview.ok) announcer.warn(preview.error.message)
    else if (preview.knockOn?.length) correction.value = { mode: 'undo', entry }
    // Not tied to the preview's head: a bot that writes all the time would then make every undo fail.
    else await perform(call)
  }

  /** A held key repeats faster than replies come, so each press waits for the one before. */
  function onKey(
    what: 'undo' | 'redo',
    newest: () => Promise<number | undefined> | number | undefined,
  ): Promise<void> {
    return (keys = keys.then(async () => {
      if (form.value || correction.value) return
      const entry = await newest()
      return entry === undefined ? announcer.show(`Nothing to ${what}.`) : undo(entry)
    }))
  }

  return {
    form,
    formOver,
    correction,
    writing,
    written: computed(() => own.size),
    isOwn: (entry: number) => own.has(entry),
    write,
    autosave,
    perform,
    compose,
    act,
    undo,
    undoNewest: () =>
      onKey('undo', () => ask('app.undoable', {}).then((reply) => (reply.ok ? reply.view.entry : undefined))),
    redoNewest: () => onKey('redo', () => undos.at(-1)),
    /** The composer says, for each call, whether it has taken it. */
    attachComposer: (take: typeof composer) => void (composer = take),
  }
})
