<script setup lang="ts">
import { useTimeout } from '@vueuse/core'
import { usePlay } from './play'

/** A button that makes an entry. It takes no tap while one is on its way, nor just as it appears under a thumb. */
const { disabled } = defineProps<{ disabled?: boolean }>()

const { busy } = usePlay().outbox
const settled = useTimeout(350)
</script>

<template>
  <button
    type="button"
    class="button"
    :class="{ arriving: !settled && !disabled }"
    :disabled="disabled || busy || !settled"
  >
    <slot />
  </button>
</template>

<style scoped>
.arriving {
  opacity: 1;
}
</style>
