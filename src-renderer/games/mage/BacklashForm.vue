<script setup lang="ts">
import { total } from '@shared/ledger/model/sum'
import type { Draft } from '@renderer/forms/draft'
import { useRead } from '@renderer/host/live-reads'
import DiceField from '@renderer/components/dice/DiceField.vue'
import ReckonedFigure from '@renderer/components/figures/ReckonedFigure.vue'
import SumList from '@renderer/components/figures/SumList.vue'
import { useMoment } from '@renderer/host/table'

const draft = defineModel<Draft<'backlash.roll', 'character'>>({ required: true })
defineProps<{ correcting?: boolean }>()

const { viewpoint } = useMoment()
const { view: forecast } = useRead('backlash.plan', () => {
  const { character, dice } = draft.value
  return { ...viewpoint.value, character, dice }
})
</script>

<template>
  <div>
    <div class="intent" data-fields="character"><slot name="lead" /></div>
    <div class="reckoning">
      <ReckonedFigure label="Pool" :figure="forecast && total(forecast.held)" debt>
        <SumList :terms="forecast?.held ?? []" />
      </ReckonedFigure>
      <ReckonedFigure label="Difficulty" :figure="forecast && total(forecast.difficulty)">
        <SumList :terms="forecast?.difficulty ?? []" />
      </ReckonedFigure>
    </div>
    <div class="throw" data-fields="dice">
      <DiceField v-model="draft.dice" :pool="forecast?.pool" :marks="forecast?.marks" />
      <slot name="submit" />
    </div>
  </div>
</template>
