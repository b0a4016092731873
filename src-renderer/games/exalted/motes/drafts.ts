import { compact } from 'es-toolkit'
import { writeCost } from '@shared/games/exalted/charms/cost'
import type { SorcererView } from '@shared/games/exalted/game'
import type { MoteForecast } from '@shared/games/exalted/motes/aids'
import type { CharacterView } from '@shared/table/base/characters/character-view'
import type { ItemView } from '@shared/table/features/items/item-view'
import type { TableView } from '@shared/table/readers/views/table-reads'
import { defineDraft } from '@renderer/drafts/definition'
import { isSet, pendingField, type AnyField, type FormScope, type Option } from '@renderer/drafts/fields'
import { itemOptions } from '@renderer/features/items/drafts'
import { allItems, itemOf } from '@renderer/features/items/lookup'

const isExalt = (character?: CharacterView): boolean =>
  (character as SorcererView | undefined)?.motes !== undefined

/** Whether it has a cost to pay, or lasts. */
export function isUsedAtWill({ game, character, active, cost, duration = 'instant' }: ItemView): boolean {
  return (
    game === 'exalted' && character !== null && active && (writeCost(cost) !== '' || duration !== 'instant')
  )
}

function readyItems(table: TableView, user?: CharacterView): ItemView[] {
  return (user ? (user.items ?? []) : allItems(table)).filter((item) => isUsedAtWill(item) && !item.inUse)
}

const spendFromRow = {
  key: 'spendFrom',
  label: 'Motes from',
  control: 'select',
  none: 'Peripheral',
  options: ({ draft }: { draft: object }): Option[] => [
    ...('spendFrom' in draft && draft.spendFrom === 'peripheral'
      ? [['peripheral', 'Peripheral'] as const]
      : []),
    ['personal', 'Personal'],
  ],
} as const

export const spendDraft = defineDraft({
  type: 'motes.spend',
  label: 'Spend motes',
  submit: 'Spend',
  who: 'character',
  offered: (table, actor) => (actor ? [actor] : table.characters).some(isExalt),
  blank: () => ({ amount: 1 }),
  fields: [{ key: 'amount', label: 'Motes', control: 'number', min: 1, max: 100 }, spendFromRow],
})

export const useDraft = defineDraft({
  type: 'item.use',
  label: 'Use a Charm',
  submit: 'Use',
  offered: (table, actor) => readyItems(table, actor).length > 0,
  blank: ({ table, character }) => ({ item: (readyItems(table, character)[0] ?? readyItems(table)[0])?.id }),
  fields: [
    {
      key: 'item',
      label: 'Charm',
      control: 'select',
      options: ({ table }) => itemOptions(table, readyItems(table)),
      storytellers: true,
    },
    { ...spendFromRow, when: ({ table, draft }) => Boolean(itemOf(table, draft.item)?.cost?.motes) },
  ],
  notice({ table, draft }) {
    const item = itemOf(table, draft.item)
    return { heading: item?.name ?? '', items: compact([item?.does]) }
  },
})

export const endDraft = defineDraft({
  type: 'item.end',
  label: 'End a Charm',
  submit: 'End it',
  follows: true,
  fields: [pendingField('item', 'Charm')],
})

function forecastIn({ powers }: FormScope): MoteForecast | undefined {
  return powers?.find(({ motes }) => motes)?.motes
}

/** What an Exalt can add to any roll. */
export const moteRows: AnyField[] = [
  {
    key: 'excellency',
    label: 'Excellency',
    control: 'number',
    max: 40,
    resultIsLabel: true,
    when: (scope) => (forecastIn(scope) && forecastIn(scope)?.most !== 0) || isSet(scope, 'excellency'),
    result(scope) {
      const most = forecastIn(scope)?.most
      return most === undefined ? undefined : `Excellency, up to ${most}`
    },
  },
  {
    ...spendFromRow,
    isLast: true,
    resultIsLabel: true,
    when: (scope) => forecastIn(scope)?.pays !== undefined || isSet(scope, 'spendFrom'),
    result(scope) {
      const { pays, caution } = forecastIn(scope) ?? {}
      return compact([pays && `Pays ${pays}.`, caution]).join(' ')
    },
  },
]
