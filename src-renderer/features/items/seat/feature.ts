import { defineSeatForm, type SeatFeature } from '@renderer/players/seat-feature'
import { addDraft, drawDraft, editDraft, giveDraft, removeDraft, usingRow } from '../drafts'
import { itemOf } from '../lookup'
import DrawForm from './DrawForm.vue'
import ItemForm from './ItemForm.vue'
import MyItems from './MyItems.vue'
import NewItemForm from './NewItemForm.vue'

export const items: SeatFeature = {
  name: 'items',
  Section: MyItems,
  holds: (table, call) => 'item' in call && typeof call.item === 'string' && !!itemOf(table, call.item),
  rollOptions: [usingRow],
  forms: [
    defineSeatForm({ ...addDraft, component: NewItemForm }),
    defineSeatForm(removeDraft),
    defineSeatForm({ ...editDraft, title: 'Item', component: ItemForm }),
    defineSeatForm(giveDraft),
    defineSeatForm({ ...drawDraft, component: DrawForm }),
  ],
}
