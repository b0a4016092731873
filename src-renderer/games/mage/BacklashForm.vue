<script setup lang="ts">
import SumFigure from '@renderer/components/figures/SumFigure.vue'
import DiceField from '@renderer/components/dice/DiceField.vue'
import { useMomentRead } from '@renderer/drafts/moment-read'
import { backlashPlanOf, type BacklashDraft } from './drafts/backlash'

const draft = defineModel<BacklashDraft>({ required: true })
defineProps<{ correcting?: boolean }>()

const { view: forecast } = useMomentRead('backlash.plan', () => backlashPlanOf(draft.value))
</script>

<template>
  <div>
    <div class="intent" data-fields="character"><slot name="lead" /></div>
    <div class="reckoning">
      <SumFigure label="Pool" :terms="forecast?.held" debt />
      <SumFigure label="Difficulty" :terms="forecast?.difficulty" />
    </div>
    <div class="throw" data-fields="dice">
      <DiceField v-model="draft.dice" :pool="forecast?.pool" :marks="forecast?.marks" />
      <slot name="submit" />
    </div>
  </div>
</template>
