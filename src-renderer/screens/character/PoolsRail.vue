<script setup lang="ts">
import type { CharacterView } from '@shared/table/reads/subject-views'
import { useActions } from '@renderer/components/entries/actions'
import PoolLine from '@renderer/components/cards/PoolLine.vue'
import PoolChart from './PoolChart.vue'

defineProps<{ character: CharacterView }>()

const actions = useActions()
</script>

<template>
  <aside class="rail" aria-label="Pools">
    <header class="head">
      <h2>Pools</h2>
      <button
        type="button"
        class="button push"
        @click="actions.compose({ type: 'pool.define', character: character.id })"
      >
        + Counter
      </button>
    </header>
    <div v-for="gauge in character.gauges" :key="gauge.name" class="gauge">
      <PoolLine :character :pool="gauge.name" :boxes="gauge.max !== undefined" />
      <PoolChart :character="character.id" :gauge />
    </div>
  </aside>
</template>

<style scoped>
.gauge {
  margin-top: var(--space-4);
}
</style>
