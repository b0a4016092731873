<script setup lang="ts">
import { ref, useTemplateRef, watch } from 'vue'

/** Asks about what the rules would take but is surely a slip. Its form is not sent until it is mended or confirmed. */
const { query } = defineProps<{ query: string }>()

const input = useTemplateRef('input')
const meant = ref(false)
watch(
  () => query,
  () => (meant.value = false),
)
</script>

<template>
  <div class="callout slip">
    <p role="alert">{{ query }}</p>
    <label class="option">
      <input ref="input" v-model="meant" type="checkbox" required @invalid.prevent="input?.focus()" />
      Yes, I mean it
    </label>
  </div>
</template>

<style scoped>
.slip {
  display: flex;
  flex: 1 0 100%;
  flex-wrap: wrap;
  order: 98;
  align-items: center;
  justify-content: space-between;
  gap: var(--space-1) var(--space-3);
  margin-top: var(--space-1);
  font-weight: 600;
}
</style>
