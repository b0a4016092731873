<script setup lang="ts">
import { computed } from 'vue'
import { figure } from '@shared/ledger/wording/words'
import { dateOf } from '@shared/table/time/calendar'
import type { Gauge } from '@shared/table/pools/pools'
import { useRead } from '@renderer/host/live-reads'
import { useTable } from '@renderer/host/table'

/** A step for each change. Changes are spaced evenly, because a whole evening can fall on one game day. */
const { character, gauge } = defineProps<{ character: string; gauge: Gauge }>()

const table = useTable()
const { view } = useRead('pool.chart', () => ({ character, pool: gauge.name }))

const chart = computed(() => {
  const points = view.value ?? []
  const campaign = table.view?.campaign
  if (!points[0] || !campaign) return undefined
  const balances = points.map(({ balance }) => balance)
  const [low, high] = [Math.min(0, ...balances), Math.max(1, gauge.max ?? 0, ...balances)]
  const y = (balance: number): number => 100 - (100 * (balance - low)) / (high - low)
  const line = balances
    .map(
      (balance, index) =>
        `${index === 0 ? 'M0 ' : 'V'}${y(balance)}H${(100 * (index + 1)) / balances.length}`,
    )
    .join('')
  const [lowest, highest] = [Math.min(...balances), Math.max(...balances)].map(figure)
  return {
    line,
    area: `${line}V${y(0)}H0Z`,
    highest,
    since: dateOf(campaign, points[0].day).text,
    label: `${gauge.label} over time, ranging from ${lowest} to ${highest}`,
  }
})
</script>

<template>
  <figure v-if="chart" :class="gauge.debt ? 'red' : 'accent'">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" :aria-label="chart.label">
      <path class="area" :d="chart.area" />
      <path class="line" :d="chart.line" />
    </svg>
    <figcaption class="row">
      <small class="clip">Since {{ chart.since }}</small>
      <small class="push">highest {{ chart.highest }}</small>
    </figcaption>
  </figure>
</template>

<style scoped>
svg {
  display: block;
  width: 100%;
  height: 56px;
  margin-top: var(--space-1);
  overflow: visible;
  border-top: 1px dotted var(--rule-strong);
  border-bottom: 1px solid var(--edge);
}
.area {
  fill: currentColor;
  opacity: 0.14;
}
.line {
  fill: none;
  stroke: currentColor;
  stroke-width: 2;
  vector-effect: non-scaling-stroke;
}
figcaption {
  gap: var(--space-1);
}
</style>
