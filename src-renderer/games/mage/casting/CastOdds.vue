<script setup lang="ts">
import { computed } from 'vue'
import { percent } from '@shared/ledger/wording/words'
import type { Forecast } from '@shared/games/mage/odds/cast-forecast'
import ReckonedFigure from '@renderer/components/figures/ReckonedFigure.vue'

const { forecast } = defineProps<{ forecast?: Forecast }>()

const horizons = ['This roll', 'In 2 rolls']
const buys = computed(() =>
  Object.entries({ Willpower: forecast?.buys.willpower, Quintessence: forecast?.buys.quintessence }).flatMap(
    ([pool, gain]) => (gain === undefined ? [] : `1 ${pool} +${percent(gain)}`),
  ),
)
</script>

<template>
  <ReckonedFigure label="Odds" :figure="forecast?.odds[0] && percent(forecast.odds[0].succeeded)">
    <table v-if="forecast?.odds.length">
      <thead>
        <tr>
          <td />
          <th scope="col">Done</th>
          <th scope="col">Botch</th>
          <th scope="col" title="The Paradox to expect, on average">Paradox</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(odds, index) in forecast.odds" :key="index">
          <th scope="row">{{ horizons[index] ?? `In ${odds.rolls} rolls` }}</th>
          <td>
            <b>{{ percent(odds.succeeded) }}</b>
          </td>
          <td class="red">{{ percent(odds.botched) }}</td>
          <td>{{ odds.paradox.toFixed(1) }}</td>
        </tr>
      </tbody>
    </table>
    <small v-else-if="forecast">No rolls are left.</small>
    <p
      v-if="forecast?.odds.length"
      class="buys"
      title="What it would add to the chance of finishing on this roll"
    >
      <span v-for="text in buys" :key="text">{{ text }}</span>
    </p>
  </ReckonedFigure>
</template>

<style scoped>
table {
  color: var(--ink-soft);
  font-size: var(--text-small);
  line-height: 19px;
  text-align: right;
  white-space: nowrap;
}
th {
  text-align: inherit;
}
thead,
.buys {
  color: var(--ink-faint);
  font-size: 12px;
}
[scope='row'] {
  text-align: left;
}
b {
  color: var(--ink);
  font-weight: 600;
}
.buys {
  display: flex;
  flex-wrap: wrap;
  gap: 0 var(--space-2);
}
</style>
