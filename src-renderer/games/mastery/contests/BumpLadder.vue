<script setup lang="ts">
import { computed } from 'vue'
import { counted } from '@shared/ledger/wording/words'
import type { Settled } from '@shared/games/mastery/contests/resolution'
import { results } from '@shared/games/mastery/vocabulary'

/** The four results in a row: the rolled one outlined, the final one filled, and an arrow for each bump between. */
const { settled } = defineProps<{ settled: Settled }>()

const rungs = computed(() => {
  const [from, to] = [results.indexOf(settled.rolled), results.indexOf(settled.result)]
  return results.map((result, step) => ({
    result,
    arrow: step >= Math.min(from, to) && step < Math.max(from, to) ? (to > from ? '→' : '←') : '',
  }))
})
</script>

<template>
  <div class="ladder" role="img" :aria-label="`Rolled a ${settled.rolled}, ends as a ${settled.result}`">
    <template v-for="{ result, arrow } in rungs" :key="result">
      <span class="rung" :class="{ rolled: result === settled.rolled, reached: result === settled.result }">{{
        result
      }}</span>
      <b v-if="result !== 'crit'">{{ arrow }}</b>
    </template>
    <small v-if="settled.cancelled">{{ counted(settled.cancelled, 'mastery', 'masteries') }} cancelled</small>
  </div>
</template>

<style scoped>
.ladder {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  color: var(--ink-faint);
  font-size: var(--text-small);
}
.rung {
  padding: 0 3px;
  border: 1px solid transparent;
  border-radius: var(--radius);
}
.rolled {
  border-color: var(--edge);
  color: var(--ink);
}
.reached {
  border-color: var(--accent);
  background: var(--accent-wash);
  color: var(--accent);
  font-weight: 700;
}
b {
  color: var(--accent);
}
small {
  flex-basis: 100%;
}
</style>
