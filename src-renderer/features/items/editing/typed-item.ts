import { pick } from 'es-toolkit'
import type { Commands } from '@shared/contract'
import { changesBetween } from '@shared/ledger/model/patch'
import type { Bonus } from '@shared/table/features/items/item-fields'
import type { ItemKindView, ItemView } from '@shared/table/features/items/item-view'
import type { TableView } from '@shared/table/readers/views/table-reads'
import { plain } from '@renderer/drafts/plain'

/** An item's own fields, as far as they are filled in. */
export type TypedItem = Partial<Omit<Commands['item.add'], 'type' | 'id' | 'character' | 'game'>>

const common = ['name', 'kind', 'text', 'rating', 'active', 'bonuses', 'store', 'cost', 'duration']

export function kindsOf(table: TableView | undefined, game: string | undefined): ItemKindView[] {
  return table?.itemKinds?.filter((kind) => kind.game === game) ?? []
}

function fieldsOf(table: TableView | undefined, game: string, kind?: string): (keyof TypedItem)[] {
  const own = kindsOf(table, game).find((one) => one.kind === kind)?.fields ?? []
  return [...common, ...own] as (keyof TypedItem)[]
}

/** The fields that its kind takes, out of a view or a draft that holds more. */
export function typedIn(table: TableView | undefined, game: string, item: TypedItem | ItemView): TypedItem {
  return plain(pick({ ...(item as TypedItem) }, fieldsOf(table, game, item.kind)))
}

/** Takes out of an item the fields that belong to other kinds than its own. */
export function dropStrayFields(table: TableView | undefined, game: string, item: TypedItem): void {
  const own: string[] = fieldsOf(table, game, item.kind)
  for (const field of table?.itemKinds?.flatMap(({ fields }) => fields) ?? [])
    if (!own.includes(field)) Reflect.deleteProperty(item, field)
}

/** The item with what its kind starts with, wherever nothing is typed. */
export function started(table: TableView | undefined, game: string, item: TypedItem): TypedItem {
  const { starts } = kindsOf(table, game).find(({ kind }) => kind === item.kind) ?? {}
  return { ...starts, ...plain(item) }
}

/** Leaves out a row in which nothing was typed. */
export function filledBonuses(bonuses: Bonus[] | undefined): Bonus[] | undefined {
  return bonuses?.filter((bonus) => Object.values(bonus).some(Boolean))
}

export function finished(item: TypedItem): TypedItem {
  return plain({ ...item, bonuses: filledBonuses(item.bonuses) })
}

/** The patch for `item.edit`. What a store holds is in it only if that was retyped, since others may draw meanwhile. */
export function changesTo(before: TypedItem, after: TypedItem): Record<string, unknown> {
  return changesBetween(finished(before), finished(after))
}
