<script setup lang="ts">
import type { IntervalForecast } from '@shared/games/exalted/odds/interval-forecast'
import { total } from '@shared/ledger/model/sum'
import { counted, percent } from '@shared/ledger/wording/words'

defineProps<{ forecast?: IntervalForecast }>()
</script>

<template>
  <p class="notice">
    <template v-if="forecast">
      <b>{{ percent(forecast.odds.complete) }}</b> to finish with
      {{ counted(total(forecast.pool), 'die', 'dice') }} a roll at difficulty {{ total(forecast.difficulty)
      }}<template v-if="forecast.unaided.pool !== total(forecast.pool)"
        >; {{ percent(forecast.unaided.complete) }} with {{ forecast.unaided.pool }}</template
      >.
      <span v-if="forecast.odds.ruined > 0" class="red"
        >{{ percent(forecast.odds.ruined) }} to be ruined.
      </span>
      <b v-if="forecast.lastChance" class="red">Last chance: successes past the difficulty count half.</b>
      <small v-if="forecast.moves.days > 0"
        >Recording it now moves the date {{ counted(forecast.moves.days, 'day') }} on, to
        {{ forecast.moves.to.text }}.</small
      >
      <small v-else>It is due, so the date stays as it is.</small>
    </template>
  </p>
</template>

<style scoped>
.notice {
  min-height: 37px;
}
small {
  display: block;
}
</style>
