<script setup lang="ts">
import type { SorceryOutlook } from '@shared/games/exalted/odds/sorcery-forecast'
import { total } from '@shared/ledger/model/sum'
import { percent } from '@shared/ledger/wording/words'
import ReckonedFigure from '@renderer/components/figures/ReckonedFigure.vue'
import SumList from '@renderer/components/figures/SumList.vue'

defineProps<{ outlook?: SorceryOutlook }>()
</script>

<template>
  <div class="reckoning">
    <slot />
    <ReckonedFigure label="Dice" :figure="outlook && Math.max(0, total(outlook.pool))">
      <SumList :terms="outlook?.pool ?? []" />
    </ReckonedFigure>
    <ReckonedFigure v-for="{ label, terms } in outlook?.figures" :key="label" :label :figure="total(terms)">
      <SumList :terms />
    </ReckonedFigure>
    <ReckonedFigure v-if="outlook?.castBy" label="Cast this round" :figure="percent(outlook.castBy[0] ?? 0)">
      <ul class="sum">
        <li v-for="(chance, later) in outlook.castBy.slice(1)" :key="later">
          <span>Within {{ later + 2 }} rounds</span> <b>{{ percent(chance) }}</b>
        </li>
      </ul>
    </ReckonedFigure>
  </div>
  <p v-if="outlook?.cautions.length" class="cautions">
    <small>{{ outlook.cautions.join(' ') }}</small>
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
