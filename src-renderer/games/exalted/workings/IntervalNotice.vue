<script setup lang="ts">
import type { IntervalOutlook } from '@shared/games/exalted/odds/interval-forecast'
import { total } from '@shared/ledger/model/sum'
import { counted, percent } from '@shared/ledger/wording/words'

defineProps<{ outlook?: IntervalOutlook }>()
</script>

<template>
  <p class="notice">
    <template v-if="outlook">
      <b>{{ percent(outlook.odds.complete) }}</b> to finish with
      {{ counted(total(outlook.pool), 'die', 'dice') }} a roll at difficulty {{ total(outlook.difficulty)
      }}<template v-if="outlook.unaided.pool !== total(outlook.pool)"
        >; {{ percent(outlook.unaided.complete) }} with {{ outlook.unaided.pool }}</template
      >.
      <span v-if="outlook.odds.ruined > 0" class="red"
        >{{ percent(outlook.odds.ruined) }} to be ruined.
      </span>
      <b v-if="outlook.lastChance" class="red">Last chance: successes past the difficulty count half.</b>
      <small v-if="outlook.moves.days > 0"
        >Recording it now moves the date {{ counted(outlook.moves.days, 'day') }} on, to
        {{ outlook.moves.to.text }}.</small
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
