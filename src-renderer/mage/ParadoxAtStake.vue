<script setup lang="ts">
import { total } from '@shared/ledger/sum'
import type { Outlook } from '@shared/mage/outlook'
import ReckonedFigure from '../parts/ReckonedFigure.vue'
import SumList from '../parts/SumList.vue'

defineProps<{ paradox?: Outlook['paradox'] }>()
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
