import { sumBy, uniq } from 'es-toolkit'
import { flag, id } from '@shared/ledger/input/fields'
import { isEvent } from '@shared/ledger/model/events'
import type { Telling } from '@shared/ledger/wording/telling'
import { figure } from '@shared/ledger/wording/words'
import type { LineSummary, Trace } from '@shared/table/base/declaring/line'
import { defineRead, paging, type PoolHistory } from '@shared/table/base/declaring/reader'
import type { OnItem } from './item-events'
import { items } from './items'
import { storeRefilled } from './stores/refills'
import { storeChanged } from './stores/stores'

/** An item that an entry changed. `by` and `reasons` are its store's. */
export interface ItemChange {
  item: string
  by: number
  reasons: string[]
}

declare module '@shared/table/base/declaring/line' {
  interface Line {
    items?: ItemChange[]
  }
}

export function itemChanges({ events }: Telling): ItemChange[] | undefined {
  const steps = events.flatMap((event): (OnItem & { by: number; reason?: string })[] => {
    if (isEvent(event, storeChanged)) return [event.data]
    if (isEvent(event, storeRefilled)) return event.data.by > 0 ? [{ ...event.data, reason: 'Refilled' }] : []
    return event.type.startsWith('item.') ? [{ item: (event.data as OnItem).item, by: 0 }] : []
  })
  if (steps.length === 0) return undefined
  return [...Map.groupBy(steps, ({ item }) => item)].map(([item, own]) => ({
    item,
    by: sumBy(own, ({ by }) => by),
    reasons: uniq(own.flatMap(({ reason }) => reason ?? [])),
  }))
}

const [itemTrace, storeTrace] = ['item', 'store']

export function itemTraces({ items = [] }: LineSummary): Trace[] {
  return items.flatMap(({ item, by }): Trace[] =>
    (by === 0 ? [itemTrace] : [itemTrace, storeTrace]).map((trace) => [item, trace, by]),
  )
}

export function tellRefills(telling: Telling): string[] {
  return telling
    .every(storeRefilled)
    .filter(({ data }) => data.by > 0)
    .map(({ data: { item } }) => {
      const holds = telling.after.find(items, item)?.holds ?? 0
      return `${telling.label(item)} refills to ${figure(holds)}`
    })
}

export const explainItem = defineRead({
  type: 'item.explain',
  summary: 'The entries that added, edited, moved or drew on an item, each with what its store then held.',
  fields: {
    item: id,
    store: flag.describe('Only the entries that changed its store.'),
    olderThan: paging.olderThan,
    limit: paging.limit,
  },
  players: 'seen',
  answer(reader, { item, store, ...page }): PoolHistory {
    const { holds } = reader.world.need(items, item)
    return reader.histories.ofTrail(
      {
        subject: item,
        trace: store ? storeTrace : itemTrace,
        balance: holds,
        reasonsIn: (line) => line.items?.find((change) => change.item === item)?.reasons,
      },
      page,
    )
  },
})
