import { compact } from 'es-toolkit'
import type { ItemView } from '@shared/table/features/items/item-view'
import type { TableView } from '@shared/table/readers/views/table-reads'
import { characterOf, everyoneAt } from '@renderer/components/characters/lookup'
import { defineDraft } from '@renderer/drafts/definition'
import { characterIn, type AnyField, type FormScope, type Option } from '@renderer/drafts/fields'
import { filledBonuses, kindsOf, started } from './editing/typed-item'
import { allItems, itemOf, itemsFor } from './lookup'

export function itemOptions(table: TableView, items: ItemView[]): Option[] {
  return items.map(({ id, name, character }) => [
    id,
    `${name} (${characterOf(table, character ?? undefined)?.name ?? 'the party'})`,
  ])
}

const drawable = (items: ItemView[]): ItemView[] => items.filter(({ canDraw }) => canDraw)
const hasItems = (table: TableView): boolean => allItems(table).length > 0

/** On a phone, the button that she pressed names the item. */
export const itemField = {
  key: 'item',
  label: 'Item',
  control: 'select',
  storytellers: true,
  options: ({ table }: { table: TableView }) => itemOptions(table, allItems(table)),
} as const

/** Whoever could have this item, apart from its owner. */
export function takersOf(table: TableView | undefined, item: ItemView | undefined): Option[] {
  return everyoneAt(table)
    .filter(({ id, game, retired }) => game === item?.game && id !== item.character && !retired)
    .map(({ id, name }) => [id, name])
}

export const addDraft = defineDraft({
  type: 'item.add',
  label: 'Add an item',
  submit: 'Add',
  who: 'character',
  nobody: 'The party',
  blank({ table, character, call }) {
    const game = character?.game ?? table.campaign.games.find((one) => kindsOf(table, one).length > 0)
    // A call that has its name is an item already, and may be one that was refused.
    return { game, ...(game && !call.name && started(table, game, { kind: call.kind })), kind: 'gear' }
  },
  call: ({ bonuses }) => ({ bonuses: filledBonuses(bonuses) }),
})

export const removeDraft = defineDraft({
  type: 'item.remove',
  label: 'Remove an item',
  submit: 'Remove',
  offered: hasItems,
  fields: [itemField],
})

export const editDraft = defineDraft({
  type: 'item.edit',
  label: 'Edit an item',
  submit: 'Save',
  offered: hasItems,
  blank: ({ table }) => ({ item: allItems(table)[0]?.id, changes: {} }),
})

export const giveDraft = defineDraft({
  type: 'item.give',
  label: 'Give an item',
  submit: 'Give',
  offered: hasItems,
  fields: [
    itemField,
    {
      key: 'to',
      label: 'To',
      control: 'select',
      none: 'The party',
      options: ({ table, draft }) => takersOf(table, itemOf(table, draft.item)),
    },
  ],
})

export const drawDraft = defineDraft({
  type: 'item.draw',
  label: 'Draw from a store',
  submit: 'Draw',
  who: 'character',
  offered: (table, actor) => drawable(actor ? itemsFor(table, actor) : allItems(table)).length > 0,
  blank: () => ({ amount: 1 }),
  fields: [
    {
      ...itemField,
      label: 'From',
      options: (scope) => itemOptions(scope.table, drawable(itemsFor(scope.table, characterIn(scope)))),
    },
    {
      key: 'amount',
      label: 'Amount',
      control: 'number',
      min: -1_000_000,
      result({ table, draft }) {
        const item = itemOf(table, draft.item)
        return item && `${item.name} holds ${item.holds}. An amount below 0 goes back into it.`
      },
    },
  ],
})

/** An item that is ticked stays on offer after the roll has changed, so that nothing is sent or paid for unseen. */
function usingOptions({ table, draft, usable = [] }: FormScope): Option[] {
  const ticked = (draft as { using?: string[] }).using ?? []
  return [
    ...usable.map(({ id, name, when, cost }): Option => [
      id,
      when || cost ? `${name} (${compact([cost, when]).join('; ')})` : name,
    ]),
    ...ticked
      .filter((id) => !usable.some((item) => item.id === id))
      .map((id): Option => [id, itemOf(table, id)?.name ?? 'An item that is gone']),
  ]
}

export const usingRow: AnyField = {
  key: 'using',
  label: 'Using',
  control: 'several',
  options: usingOptions,
  when: (scope) => usingOptions(scope).length > 0,
}
