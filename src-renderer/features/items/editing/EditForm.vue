<script setup lang="ts">
import { pick } from 'es-toolkit'
import { ref, watch } from 'vue'
import { mergePatch } from '@shared/ledger/model/patch'
import type { ItemView } from '@shared/table/features/items/item-view'
import { characterOf } from '@renderer/components/characters/lookup'
import type { Draft } from '@renderer/drafts/draft'
import { useReply } from '@renderer/drafts/reads'
import FieldRows from '@renderer/forms/FieldRows.vue'
import { plain } from '@renderer/drafts/plain'
import { useMoment } from '@renderer/host/table'
import { itemField } from '../drafts'
import ItemFields from './ItemFields.vue'
import { changesTo, typedIn, type TypedItem } from './typed-item'

/** Shows the whole item as the edit leaves it, and keeps the difference in the draft. */
const draft = defineModel<Draft<'item.edit', 'changes'>>({ required: true })
defineProps<{ correcting?: boolean }>()

const { table, viewpoint } = useMoment()
const { reply } = useReply<ItemView>(() =>
  draft.value.item ? { ...viewpoint.value, type: 'show', id: draft.value.item } : undefined,
)
const editing = ref<{ item: ItemView; before: TypedItem; typed: TypedItem; stated: string[] }>()

watch(reply, (now) => {
  if (!now?.ok || now.view.id === editing.value?.item.id) return
  if (editing.value) draft.value.changes = {}
  const [before, changes] = [typedIn(table.value, now.view.game, now.view), plain(draft.value.changes)]
  // A field that the amended entry set stays in its changes, even where the item already had that value.
  const stated = Object.keys(changes).filter((field) => typeof changes[field] !== 'object')
  editing.value = { item: now.view, before, typed: mergePatch(before, changes), stated }
})
watch(
  () => JSON.stringify(editing.value?.typed),
  (_, was) => {
    if (!was || !editing.value) return
    const { before, typed, stated } = editing.value
    draft.value.changes = { ...pick(typed, stated as (keyof TypedItem)[]), ...changesTo(before, typed) }
  },
)
</script>

<template>
  <div class="form-rows">
    <FieldRows :model-value="draft" :fields="[itemField]" />
    <ItemFields
      v-if="editing"
      :key="editing.item.id"
      :model-value="editing.typed"
      :game="editing.item.game"
      :owner="characterOf(table, editing.item.character ?? undefined)"
      ><slot name="submit"
    /></ItemFields>
  </div>
</template>
