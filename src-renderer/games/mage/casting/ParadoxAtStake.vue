<script setup lang="ts">
import { total } from '@shared/ledger/model/sum'
import type { Forecast } from '@shared/games/mage/odds/cast-forecast'
import ReckonedFigure from '@renderer/components/figures/ReckonedFigure.vue'
import SumList from '@renderer/components/figures/SumList.vue'

defineProps<{ paradox?: Forecast['paradox'] }>()
</script>

<template>
  <ReckonedFigure label="Paradox at stake" :figure="paradox && total(paradox.plain)" debt>
    <SumList
      v-if="paradox"
      :terms="[]"
      :aside="`Would then hold ${paradox.held + total(paradox.plain)}, or ${paradox.held + total(paradox.botch)} after a botch`"
    >
      <li>
        <span>Succeed or fail</span> <b>{{ total(paradox.plain) }}</b>
      </li>
      <li :title="paradox.botch.map((term) => term.join(' ')).join(', ')">
        <span>Botch</span> <b class="red">{{ total(paradox.botch) }}</b>
      </li>
    </SumList>
  </ReckonedFigure>
</template>
