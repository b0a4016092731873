<script setup lang="ts">
import { computed } from 'vue'
import type { SearchResult } from '@shared/table/readers/finding/searching'
import { useTable } from '@renderer/host/table'
import { describeResult } from './places'
import ExcerptText from './ExcerptText.vue'

const { result } = defineProps<{ result: SearchResult }>()

const table = useTable()
const detail = computed(() => describeResult(table.view, result))
</script>

<template>
  <span class="found">
    <span class="title clip">{{ result.title }}</span>
    <small>{{ detail }}</small>
    <small v-if="result.excerpt" class="excerpt clip"
      ><i v-if="result.isPrivate">Private note: </i><ExcerptText :excerpt="result.excerpt"
    /></small>
  </span>
</template>

<style scoped>
.found {
  display: grid;
  grid-template-columns: minmax(0, max-content) minmax(max-content, 1fr);
  align-items: baseline;
  column-gap: var(--space-2);
  min-width: 0;
  flex: 1;
}
.title {
  font: 600 var(--text-entry) var(--serif);
}
.excerpt {
  grid-column: 1 / -1;
  width: 0;
  min-width: 100%;
  color: var(--ink-soft);
}
</style>
