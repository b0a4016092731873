<script setup lang="ts">
import { computed } from 'vue'
import type { Sum } from '@shared/ledger/model/sum'
import { percent } from '@shared/ledger/wording/words'
import type { Forecast } from '@shared/games/mage/odds/cast-forecast'
import ReckonedFigure from '@renderer/components/figures/ReckonedFigure.vue'
import SumFigure from '@renderer/components/figures/SumFigure.vue'
import ParadoxAtStake from '../casting/ParadoxAtStake.vue'

const { forecast } = defineProps<{ forecast: Forecast }>()

const needed = computed((): Sum => {
  const terms = forecast.needed.filter(([, value]) => value !== 0)
  return forecast.banked > 0 ? [...terms, ['Banked so far', -forecast.banked]] : terms
})
</script>

<template>
  <div class="reckoning">
    <SumFigure label="Difficulty" :terms="forecast.difficulty" />
    <SumFigure :label="forecast.banked > 0 ? 'More needed' : 'Successes needed'" :terms="needed" />
    <ParadoxAtStake :paradox="forecast.paradox" />
    <ReckonedFigure label="Odds" :figure="forecast.odds[0] && percent(forecast.odds[0].succeeded)">
      <ul v-if="forecast.odds[0]" class="sum">
        <li v-for="{ rolls, succeeded } in forecast.odds.slice(1)" :key="rolls">
          <span>In {{ rolls }} rolls</span> <b>{{ percent(succeeded) }}</b>
        </li>
        <li>
          <span>Botch, this roll</span> <b class="red">{{ percent(forecast.odds[0].botched) }}</b>
        </li>
      </ul>
    </ReckonedFigure>
  </div>
</template>
