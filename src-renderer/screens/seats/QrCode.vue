<script setup lang="ts">
import { renderSVG } from 'uqr'
import { computed } from 'vue'

const { text } = defineProps<{ text: string; label: string }>()

/** Black on white in either theme, with the margin of four squares that scanners ask for. */
const source = computed(
  () => `data:image/svg+xml,${encodeURIComponent(renderSVG(text, { ecc: 'M', border: 4 }))}`,
)
</script>

<template>
  <img :src="source" :alt="label" width="264" height="264" />
</template>

<style scoped>
img {
  border-radius: var(--radius-large);
}
</style>
