<script setup lang="ts">
import { ref } from 'vue'
import type { ItemView } from '@shared/table/features/items/item-view'
import HistoryTable from '@renderer/components/pools/HistoryTable.vue'
import ModalDialog from '@renderer/components/layout/ModalDialog.vue'
import { useRead } from '@renderer/drafts/reads'

/** With `store`, only the entries that changed what it holds. */
const { item, store } = defineProps<{ item: ItemView; store?: boolean }>()
const emit = defineEmits<{ close: [] }>()

const turned = ref<number[]>([])
const { view } = useRead('item.explain', () => ({
  item: item.id,
  store,
  olderThan: turned.value.at(-1),
  limit: 12,
}))
</script>

<template>
  <ModalDialog
    :kicker="store ? 'Why is it that number?' : 'History'"
    :title="store ? `${item.name} holds ${item.holds}` : item.name"
    :width="760"
    :game="item.game"
    @close="emit('close')"
  >
    <HistoryTable v-model="turned" :view :without-amounts="!item.store" />
  </ModalDialog>
</template>
