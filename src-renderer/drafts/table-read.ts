import { until } from '@vueuse/core'
import { pick, uniq } from 'es-toolkit'
import { computed, shallowRef, watch, type Ref } from 'vue'
import type { RawCall } from '@shared/ledger/input/validation'
import { textsIn } from '@shared/ledger/model/texts'
import type { Problem } from '@shared/ledger/model/refusal'
import { shownAtMost } from '@shared/table/base/characters/shown-at-most'
import type { TableView } from '@shared/table/readers/views/table-reads'
import { characterOf } from '../components/characters/lookup'
import { useRead, useSource, type Questions } from './reads'
import type { Source } from './transport'

/** How many of the sheets that `bringIn` asked for go on being read. The oldest are dropped. */
const mostIncluded = 30

export interface TableRead {
  view: Readonly<Ref<TableView | undefined>>
  problem: Ref<Problem | undefined>
  /**
   * Has the table read with the sheets of those left out whom `naming` names, as an id or anywhere within a draft.
   * Returns what to wait for, unless they are there already.
   */
  bringIn(naming: unknown): Promise<unknown> | undefined
  forget(): void
}

/** The table, kept fresh. Where many are off stage it has only their names, which are read again when they change. */
export function useTableRead(
  fields: () => Questions['table.show']['fields'] | undefined,
  source = useSource(),
): TableRead {
  const including = shallowRef<string[]>()
  const { view: table, problem } = useRead(
    'table.show',
    () => fields() && { ...shownAtMost, ...fields(), including: including.value },
    source,
  )
  const hasFailed = shallowRef(false)
  /** The names are read again when their digest changes, or at any change once a read of them has failed. */
  const names: Source = {
    changes: () => (!hasFailed.value && table.value?.leftOut?.digest) || source.changes(),
    async read<View>(call: RawCall) {
      const reply = await source.read<View>(call)
      hasFailed.value = !reply?.ok
      return reply
    },
  }
  const { view: listed } = useRead(
    'offStage.show',
    () => table.value?.leftOut && pick(fields() ?? {}, ['at', 'before', 'as', 'audience']),
    names,
  )
  const view = computed(() =>
    table.value?.leftOut
      ? { ...table.value, leftOut: { ...table.value.leftOut, listed: listed.value } }
      : table.value,
  )
  const waiting = computed(() => new Set(listed.value?.map(({ id }) => id)))

  function bringIn(naming: unknown): Promise<unknown> | undefined {
    const ids = table.value?.leftOut ? [...textsIn(naming)].filter((id) => waiting.value.has(id)) : []
    const wanted = ids.slice(0, mostIncluded)
    if (wanted.some((id) => !including.value?.includes(id)))
      including.value = uniq([...wanted, ...(including.value ?? [])]).slice(0, mostIncluded)
    const isComing = (id: string): boolean =>
      !problem.value &&
      !!including.value?.includes(id) &&
      waiting.value.has(id) &&
      !characterOf(table.value, id)
    return wanted.some(isComing) ? until(() => wanted.some(isComing)).toBe(false) : undefined
  }

  return { view, problem, bringIn, forget: () => (table.value = listed.value = including.value = undefined) }
}

/** Keeps the sheets of those whom a draft or a screen names in a table that is being read. */
export function useNamed(
  bringIn: TableRead['bringIn'],
  table: Readonly<Ref<TableView | undefined>>,
  naming: () => unknown,
): void {
  watch(
    [() => table.value?.leftOut?.listed, () => table.value?.leftOut && JSON.stringify(naming())],
    () => bringIn(naming()),
    {
      immediate: true,
    },
  )
}
