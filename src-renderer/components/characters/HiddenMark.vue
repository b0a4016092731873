<script setup lang="ts">
/** Marks what the players cannot see. */
const { label = 'Numbers hidden from the players' } = defineProps<{ label?: string }>()
</script>

<template>
  <svg viewBox="0 0 24 24" role="img" :aria-label="label">
    <title>{{ label }}</title>
    <path d="M2 12s3.5-7 10-7 10 7 10 7-3.5 7-10 7S2 12 2 12M9 12a3 3 0 1 0 6 0 3 3 0 1 0-6 0M4 21 20 3" />
  </svg>
</template>

<style scoped>
svg {
  flex: none;
  width: 14px;
  height: 14px;
  fill: none;
  stroke: var(--ink-faint);
  stroke-width: 2;
  stroke-linecap: round;
  stroke-linejoin: round;
  vertical-align: -2px;
}
</style>
