<script setup lang="ts">
import { compact } from 'es-toolkit'
import { computed } from 'vue'
import type { ItemView } from '@shared/table/features/items/item-view'

/** Its name, a leader, and what it does. What will not fit goes on a second line, so nothing is cut short. */
const { item } = defineProps<{ item: ItemView }>()

const about = computed(() =>
  compact([item.about, item.inUse && 'in use', !item.active && 'set aside', item.secret && 'secret']).join(
    ', ',
  ),
)
</script>

<template>
  <button type="button" class="sheet-line item-line" :class="{ aside: !item.active }" :title="item.text">
    <span class="name"
      >{{ item.name }} <small>{{ about }}</small></span
    >
    <template v-if="item.active && item.does">
      <span class="leader" />
      <b>{{ item.does }}</b>
    </template>
  </button>
</template>

<style scoped>
.item-line {
  flex-wrap: wrap;
  gap: 0 6px;
  padding-block: 2px;
  white-space: normal;
  overflow-wrap: anywhere;
}
.name small {
  margin-left: 2px;
  font-size: 12px;
}
b {
  margin-left: auto;
  text-align: right;
}
.aside {
  color: var(--ink-faint);
}
</style>
