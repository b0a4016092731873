import type { ItemView } from '@shared/table/features/items/item-view'
import type { TableView } from '@shared/table/readers/views/table-reads'
import { late } from '@renderer/components/layout/late'
import { defineForm } from '@renderer/forms/form'
import { gamesInUse } from '@renderer/games/registry'
import type { FeatureUi } from '../feature'
import {
  addDraft,
  drawDraft,
  editDraft,
  giveDraft,
  itemField,
  itemOptions,
  removeDraft,
  usingRow,
} from './drafts'
import { allItems } from './lookup'

const AddForm = late(() => import('./editing/AddForm.vue'))
const EditForm = late(() => import('./editing/EditForm.vue'))
const SheetItems = late(() => import('./sheet/SheetItems.vue'))

const storesAt = (table: TableView): ItemView[] => allItems(table).filter(({ store }) => store)

export const items: FeatureUi = {
  name: 'items',
  SheetSection: SheetItems,
  rollOptions: [usingRow],
  forms: [
    defineForm({
      ...addDraft,
      offered: (table) => gamesInUse(table).some((game) => game.items),
      component: AddForm,
    }),
    defineForm({ ...editDraft, component: EditForm }),
    defineForm(giveDraft),
    defineForm(drawDraft),
    defineForm({
      type: 'item.adjust',
      label: 'Adjust an item’s store',
      submit: 'Adjust',
      offered: (table) => storesAt(table).length > 0,
      blank: () => ({ by: 1 }),
      fields: [
        { ...itemField, options: ({ table }) => itemOptions(table, storesAt(table)) },
        { key: 'by', label: 'By', control: 'number', min: -1_000_000 },
      ],
    }),
    defineForm(removeDraft),
  ],
}
