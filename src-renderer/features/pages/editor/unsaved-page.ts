import { isEqual, omit } from 'es-toolkit'
import { computed, shallowRef, type Ref } from 'vue'
import type { Reply } from '@shared/contract'
import type { Problem } from '@shared/ledger/model/refusal'
import type { PageView, Writing } from '@shared/table/features/pages/pages'

export interface PageStore {
  read(): Promise<Reply<PageView>>
  write(changes: Partial<Writing>): Promise<Reply<unknown>>
  /** Holds what is not recorded yet where a reload or a crash cannot take it. */
  keep(unsaved: Partial<Writing>): void
}

export interface UnsavedPage {
  /** The recorded page, with the unsaved changes laid over it. */
  page: Readonly<Ref<PageView | undefined>>
  isSaved: Readonly<Ref<boolean>>
  /** A refusal for each field that could not be saved. Such a field keeps what was typed. */
  problems: Readonly<Ref<Problem[]>>
  change(changes: Partial<Writing>): void
  /** Says whether everything is recorded. */
  save(): Promise<boolean>
  reload(): Promise<unknown>
}

/** A page that is being written on. Reads and writes take turns, so an older reply never overwrites newer typing. */
export function unsavedPage(store: PageStore, leftOver: Partial<Writing> = {}): UnsavedPage {
  const recorded = shallowRef<PageView>()
  const unsaved = shallowRef(leftOver)
  const problems = shallowRef<Problem[]>([])
  const isSaved = computed(() => Object.keys(unsaved.value).length === 0)
  let turn: Promise<unknown> = Promise.resolve()

  function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const done = turn.then(work)
    turn = done
    return done
  }

  function hold(changes: Partial<Writing>): void {
    unsaved.value = changes
    store.keep(changes)
  }

  /** A page that has gone stays on the screen while it has typing, which can then still be copied. */
  async function read(): Promise<void> {
    const reply = await store.read()
    if (reply.ok) recorded.value = reply.view
    else if (isSaved.value && reply.error.code !== 'storage') recorded.value = undefined
  }

  /** Each field has an entry of its own, so that a refused one holds up no other. */
  async function write(): Promise<boolean> {
    const refused: Problem[] = []
    for (const field of Object.keys(unsaved.value) as (keyof Writing)[]) {
      const value = unsaved.value[field]
      if (!isEqual(value, recorded.value?.[field])) {
        const reply = await store.write({ [field]: value })
        if (!reply.ok) {
          refused.push(reply.error)
          continue
        }
        recorded.value &&= { ...recorded.value, [field]: value }
      }
      if (unsaved.value[field] === value) hold(omit(unsaved.value, [field]))
    }
    problems.value = refused
    return refused.length === 0
  }

  return {
    page: computed(() => recorded.value && { ...recorded.value, ...unsaved.value }),
    isSaved,
    problems,
    change: (changes) => hold({ ...unsaved.value, ...changes }),
    save: () => inTurn(write),
    reload: () => inTurn(read),
  }
}
