<script setup lang="ts">
import { computed } from 'vue'
import { figure } from '@shared/ledger/wording/words'
import { useRead } from '@renderer/drafts/reads'
import type { CharacterView } from '@shared/table/base/characters/character-view'

/** A step for each change. Changes are spaced evenly, because a whole evening can fall on one game day. */
const { character, pool } = defineProps<{ character: CharacterView; pool: string }>()

const { view } = useRead('pool.chart', () => ({ character: character.id, pool, limit: 60 }))
const gauge = computed(() => character.gauges.find(({ name }) => name === pool))

const chart = computed(() => {
  const balances = view.value?.map(({ balance }) => balance) ?? []
  if (balances.length === 0) return undefined
  const [lowest, highest] = [Math.min(...balances), Math.max(...balances)]
  const y = (balance: number): number =>
    highest === lowest ? 50 : (100 * (highest - balance)) / (highest - lowest)
  const steps = balances.map(
    (balance, index) => `${index === 0 ? 'M0 ' : 'V'}${y(balance)}H${(100 * (index + 1)) / balances.length}`,
  )
  return {
    line: steps.join(''),
    today: `M100 ${y(balances.at(-1) ?? 0)}h0`,
    label: `${gauge.value?.label} over time, ranging from ${figure(lowest)} to ${figure(highest)}`,
  }
})
</script>

<template>
  <div class="spark unprinted" :class="{ red: gauge?.debt }">
    <svg v-if="chart" viewBox="0 0 100 100" preserveAspectRatio="none" role="img" :aria-label="chart.label">
      <title>{{ chart.label }}</title>
      <path :d="chart.line" />
      <path class="today" :d="chart.today" />
    </svg>
  </div>
</template>

<style scoped>
.spark {
  height: 22px;
  padding: 3px 3px 5px 0;
}
svg {
  display: block;
  width: 100%;
  height: 100%;
  overflow: visible;
}
path {
  fill: none;
  stroke: currentColor;
  stroke-width: 1.25;
  stroke-linecap: round;
  stroke-linejoin: round;
  vector-effect: non-scaling-stroke;
}
.today {
  stroke-width: 5;
}
</style>
