<script setup lang="ts">
import type { SorcererView } from '@shared/games/exalted/game'
import PoolLine from '@renderer/components/pools/PoolLine.vue'

defineProps<{ character: SorcererView }>()
</script>

<template>
  <small v-if="character.size !== undefined" class="size"
    >Size <b>{{ character.size }}</b></small
  >
  <PoolLine v-else-if="character.motes" class="anima" :character pool="anima" />
</template>

<style scoped>
.anima,
.size {
  color: var(--ink-soft);
  font-size: var(--text-small);
}
.anima {
  --overhang: 18px;
}
.size b {
  color: var(--ink);
  font-size: 16px;
}
</style>
