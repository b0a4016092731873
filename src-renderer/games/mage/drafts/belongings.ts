import type { WonderFigures } from '@shared/games/mage/items/wonders'
import type { MageView } from '@shared/games/mage/game'
import { sphereLevels } from '@shared/games/mage/spheres'
import type { CharacterView } from '@shared/table/base/characters/character-view'
import type { ItemView } from '@shared/table/features/items/item-view'
import type { TableView } from '@shared/table/readers/views/table-reads'
import type { Rote } from '@shared/games/mage/design/design'
import type { Draft } from '@renderer/drafts/draft'
import { itemsFor } from '@renderer/features/items/lookup'
import { castOf } from './rotes'

export type WonderView = ItemView<WonderFigures>

export function isWonder(item: ItemView): item is WonderView {
  return item.kind === 'wonder'
}

/** Those that she can cast with. */
export function wondersFor(table: TableView | undefined, character: CharacterView | undefined): WonderView[] {
  return itemsFor(table, character)
    .filter(isWonder)
    .filter(({ active }) => active)
}

/** Whether she has Arete, a Sphere or a Wonder to work magic with. */
export function hasMagic(table: TableView, character: CharacterView): boolean {
  const { arete, spheres } = (character as MageView).sheet
  return arete > 0 || sphereLevels(spheres).length > 0 || wondersFor(table, character).length > 0
}

export function castWith({ id }: WonderView, character: string, rote?: Rote): Draft<'cast.begin'> {
  return { type: 'cast.begin', character, wonder: id, ...(rote && castOf(rote)) }
}
