<script setup lang="ts">
import { computed } from 'vue'
import type { DieMark } from '@shared/ledger/wording/telling'
import { gameUi } from '@renderer/games/registry'
import DieFace from '@renderer/components/dice/DieFace.vue'

const { games } = defineProps<{ games: readonly string[] }>()

const examples: [DieMark, face: number][] = [
  ['hit', 8],
  ['doubled', 10],
  ['miss', 3],
  ['one', 1],
  ['cancelled', 6],
]
const shown = computed(() =>
  examples.filter(([mark]) => games.some((game) => gameUi(game)?.diceKey?.includes(mark))),
)
</script>

<template>
  <ul v-if="shown.length" aria-label="How dice are drawn">
    <li v-for="[mark, face] in shown" :key="mark" class="row"><DieFace :face :mark /> {{ mark }}</li>
  </ul>
</template>

<style scoped>
ul {
  --die: 20px;
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  row-gap: var(--space-1);
  margin-top: auto;
  padding-top: var(--space-2);
}
li {
  gap: var(--space-1);
  color: var(--ink-faint);
  font-size: var(--text-small);
}
@media (max-width: 1180px) {
  ul {
    display: none;
  }
}
</style>
