<script setup lang="ts">
import type { SorceryForecast } from '@shared/games/exalted/odds/sorcery-forecast'
import { total } from '@shared/ledger/model/sum'
import { percent } from '@shared/ledger/wording/words'
import ReckonedFigure from '@renderer/components/figures/ReckonedFigure.vue'
import SumFigure from '@renderer/components/figures/SumFigure.vue'
import SumList from '@renderer/components/figures/SumList.vue'

defineProps<{ forecast?: SorceryForecast }>()
</script>

<template>
  <div class="reckoning">
    <slot />
    <ReckonedFigure label="Dice" :figure="forecast && Math.max(0, total(forecast.pool))">
      <SumList :terms="forecast?.pool ?? []" />
    </ReckonedFigure>
    <SumFigure v-for="{ label, terms } in forecast?.figures" :key="label" :label :terms />
    <ReckonedFigure
      v-if="forecast?.castBy"
      label="Cast this round"
      :figure="percent(forecast.castBy[0] ?? 0)"
    >
      <ul class="sum">
        <li v-for="(chance, later) in forecast.castBy.slice(1)" :key="later">
          <span>Within {{ later + 2 }} rounds</span> <b>{{ percent(chance) }}</b>
        </li>
      </ul>
    </ReckonedFigure>
  </div>
  <p v-if="forecast?.cautions.length" class="cautions">
    <small>{{ forecast.cautions.join(' ') }}</small>
  </p>
</template>

<style scoped>
/* The columns keep their places while the figures arrive */
.reckoning {
  grid-template-columns: repeat(auto-fill, minmax(max(150px, 26%), 1fr));
}
.cautions {
  margin-top: var(--space-2);
}
</style>
