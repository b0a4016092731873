<script setup lang="ts">
import { PopoverContent, PopoverPortal, PopoverRoot, PopoverTrigger } from 'reka-ui'

/** The `trigger` slot holds one button. */
const { side = 'top' } = defineProps<{ label: string; game?: string; side?: 'top' | 'right' | 'bottom' }>()
const open = defineModel<boolean>('open', { default: false })
</script>

<template>
  <PopoverRoot v-model:open="open">
    <PopoverTrigger as-child><slot name="trigger" /></PopoverTrigger>
    <PopoverPortal>
      <PopoverContent
        class="popover card"
        :side
        :side-offset="6"
        :collision-padding="12"
        :aria-label="label"
        :data-game="game"
      >
        <slot />
      </PopoverContent>
    </PopoverPortal>
  </PopoverRoot>
</template>

<style>
.popover {
  z-index: 20;
  max-height: var(--reka-popover-content-available-height);
  padding: var(--space-3) var(--space-4);
  overflow-y: auto;
  outline: 0;
}
</style>
