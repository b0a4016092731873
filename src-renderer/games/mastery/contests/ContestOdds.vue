<script setup lang="ts">
import { upperFirst } from 'es-toolkit'
import { computed } from 'vue'
import { percent } from '@shared/ledger/wording/words'
import type { ContestOdds } from '@shared/games/mastery/odds/odds'
import { results, victories } from '@shared/games/mastery/vocabulary'
import ReckonedFigure from '@renderer/components/figures/ReckonedFigure.vue'

const { odds } = defineProps<{ odds: ContestOdds }>()

const first = computed(() => odds.sides[0])
const second = computed(() => odds.sides[1])
</script>

<template>
  <ReckonedFigure v-if="first && second" label="To win" :figure="percent(first.wins)">
    <table>
      <tbody>
        <tr>
          <th scope="col">Tie {{ percent(odds.tie) }}</th>
          <th scope="col">Win</th>
          <th scope="col">Lose</th>
        </tr>
        <tr v-for="degree in victories" :key="degree">
          <th scope="row">{{ upperFirst(degree) }}</th>
          <td>{{ percent(first.degrees[degree]) }}</td>
          <td>{{ percent(second.degrees[degree]) }}</td>
        </tr>
      </tbody>
    </table>
  </ReckonedFigure>
  <ReckonedFigure
    v-else-if="first"
    label="To succeed"
    :figure="percent(first.results.crit + first.results.success)"
  >
    <ul class="sum">
      <li v-for="result in results.toReversed()" :key="result">
        <span>{{ upperFirst(result) }}</span> <b>{{ percent(first.results[result]) }}</b>
      </li>
    </ul>
  </ReckonedFigure>
</template>

<style scoped>
table {
  font-size: var(--text-small);
  line-height: 19px;
  text-align: right;
}
th {
  color: var(--ink-soft);
  text-align: right;
}
th:first-child {
  text-align: left;
}
td {
  font-weight: 600;
}
</style>
