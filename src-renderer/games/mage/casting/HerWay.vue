<script setup lang="ts">
import { computed } from 'vue'
import { detailNamed } from '@shared/table/base/sheets/details'

/** The caster's paradigm and practice, as a reminder of how she would go about it. */
const { sheet } = defineProps<{ sheet: { details?: Record<string, string>; arete: number } }>()

const ways = computed(() =>
  ['Paradigm', 'Practice'].flatMap((label) => {
    const text = detailNamed(sheet, label)
    return text ? { label, text } : []
  }),
)
</script>

<template>
  <small v-if="ways.length > 0" class="ways">
    <span v-for="{ label, text } in ways" :key="label"
      >{{ label }}: <cite>{{ text }}</cite></span
    >
  </small>
</template>

<style scoped>
.ways {
  display: flex;
  flex-wrap: wrap;
  gap: 0 var(--space-4);
  margin-top: var(--space-1);
  overflow-wrap: anywhere;
}
cite {
  font: italic 15px var(--serif);
}
</style>
