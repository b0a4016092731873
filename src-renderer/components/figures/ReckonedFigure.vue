<script setup lang="ts">
import { useMediaQuery } from '@vueuse/core'
import { inject, ref } from 'vue'
import { foldsSumsKey } from './folding'

/** One large figure of the composer, over the sum that explains it. In a short window the sum folds away. */
defineProps<{ figure?: number | string; label: string; debt?: boolean }>()

const short = inject(foldsSumsKey, true) && useMediaQuery('(max-height: 740px)')
const unfolded = ref(false)
</script>

<template>
  <div role="group" :aria-label="label">
    <div class="heading">
      <span class="figure" :class="{ red: debt }">{{ figure ?? '–' }}</span>
      <button
        v-if="short"
        type="button"
        class="label why clip"
        :aria-expanded="unfolded"
        @click="unfolded = !unfolded"
      >
        {{ label }}
      </button>
      <span v-else class="label clip">{{ label }}</span>
      <slot name="control" />
    </div>
    <div v-show="!short || unfolded"><slot /></div>
  </div>
</template>

<style scoped>
.heading {
  display: flex;
  align-items: baseline;
  gap: var(--space-2);
  margin-bottom: 5px;
  white-space: nowrap;
}
</style>
