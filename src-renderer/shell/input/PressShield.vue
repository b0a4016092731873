<script setup lang="ts">
import { usePresses } from './presses'

const presses = usePresses()
</script>

<template>
  <div
    v-if="presses.spentClick"
    class="press-shield"
    :style="{ left: `${presses.spentClick.clientX}px`, top: `${presses.spentClick.clientY}px` }"
    @pointerdown.stop.prevent
    @mousedown.prevent
  />
</template>

<style scoped>
.press-shield {
  position: fixed;
  z-index: 50;
  width: 14px;
  height: 14px;
  translate: -50% -50%;
  cursor: pointer;
}
</style>
