import { onBeforeUnmount, shallowRef, watch, type Ref } from 'vue'
import type { CommandCall } from '@shared/contract'
import type { Problem } from '@shared/ledger/model/refusal'
import type { CharacterView } from '@shared/table/base/characters/character-view'
import type { ItemView } from '@shared/table/features/items/item-view'
import { useActions } from '@renderer/components/entries/actions'
import { useKept } from '@renderer/forms/kept'
import { gameUi } from '@renderer/games/registry'
import { plain } from '@renderer/drafts/plain'
import { useMoment } from '@renderer/host/table'
import { holdsUnsaved } from '@renderer/host/unsaved'
import { useAnnouncer } from '@renderer/shell/notices/announcer'
import { changesTo, finished, started, typedIn, type TypedItem } from '../editing/typed-item'

export interface OpenItem {
  /** Absent for a new one. */
  id?: string
  /** For a new one: the heading whose Add was pressed. */
  under?: string
  before: TypedItem
  typed: TypedItem
  isPartys?: boolean
  isSecret?: boolean
}

export interface ItemEditing {
  open: Ref<OpenItem | undefined>
  problem: Ref<Problem | undefined>
  /** The open item's form, which has the last word on whether its fields can be read. */
  form: Ref<HTMLFormElement | null | undefined>
  edit(item: ItemView): Promise<void>
  add(kind: string, under?: string): Promise<void>
  /** Saves and closes it, and says whether that went well. `override` is the reason for allowing what was refused. */
  close(override?: string): Promise<boolean>
  discard(): void
}

/** The one item that is open on a sheet. It is saved as one entry: on Done, or when another item or screen is opened. */
export function useOpenItem({ id: character, game, npc }: CharacterView): ItemEditing {
  const [actions, announcer, { table }] = [useActions(), useAnnouncer(), useMoment()]
  const open = useKept<OpenItem | undefined>(`item of ${character}`, () => undefined)
  const form = shallowRef<HTMLFormElement | null>()
  const problem = shallowRef<Problem>()
  const ui = gameUi(game)?.items
  const isShared = (kind = ''): boolean => !npc && !!ui?.shared?.includes(kind)
  let saving: Promise<boolean> | undefined

  function callFor({ id, before, typed, isPartys, isSecret }: OpenItem): CommandCall | undefined {
    const changes = changesTo(before, typed)
    if (Object.keys(changes).length === 0) return undefined
    if (id) return { type: 'item.edit', item: id, changes }
    const owner = isPartys ? { game } : { character }
    return { type: 'item.add', ...finished(typed), ...owner, secret: isSecret || undefined } as CommandCall
  }

  async function save(override?: string): Promise<boolean> {
    const call = open.value && callFor(open.value)
    if (form.value?.isConnected && (call || open.value?.id) && !form.value.reportValidity()) return false
    const reply = call && (await actions.write({ ...call, override }))
    problem.value = reply?.ok === false ? reply.error : undefined
    if (!problem.value) open.value = undefined
    return !problem.value
  }

  const close = (override?: string): Promise<boolean> =>
    (saving ??= save(override).finally(() => (saving = undefined)))

  async function replaceWith(next: Omit<OpenItem, 'typed'>): Promise<void> {
    if (await close()) open.value = { ...next, typed: plain(next.before) }
  }

  watch(
    () => JSON.stringify(open.value),
    () => (problem.value = undefined),
  )
  watch(
    () => isShared(open.value?.typed.kind),
    (isPartys) => open.value && (open.value.isPartys = isPartys),
  )
  holdsUnsaved(async (reason) => reason === 'closing' && close())
  onBeforeUnmount(async () => {
    if (!(await close()))
      announcer.warn(`An item was not saved, and waits on its sheet. ${problem.value?.message ?? ''}`)
  })

  return {
    open,
    problem,
    form,
    close,
    discard: () => (open.value = undefined),
    edit: (item) => replaceWith({ id: item.id, before: typedIn(table.value, game, item) }),
    add(kind, under) {
      return replaceWith({
        under,
        before: started(table.value, game, { kind, ...(ui?.storing.includes(kind) && { store: {} }) }),
        isPartys: isShared(kind),
      })
    },
  }
}
