<script setup lang="ts">
import { computed } from 'vue'
import { total } from '@shared/ledger/model/sum'
import { useActions } from '@renderer/components/entries/actions'
import { callFromView, type Draft } from '@renderer/forms/draft'
import FieldRows from '@renderer/forms/FieldRows.vue'
import { useRead } from '@renderer/host/live-reads'
import DiceField from '@renderer/components/dice/DiceField.vue'
import NumberStepper from '@renderer/components/fields/NumberStepper.vue'
import ReckonedFigure from '@renderer/components/figures/ReckonedFigure.vue'
import SumList from '@renderer/components/figures/SumList.vue'
import { useMoment } from '@renderer/host/table'
import { counterRows, type CounterCall } from './fields'
import ModifierPicker from './casting/ModifierPicker.vue'

/** Countermagic, anti-magick and unweaving differ only in their first rows. */
const draft = defineModel<Draft<CounterCall, 'character' | 'modifiers'>>({ required: true })
defineProps<{ correcting?: boolean }>()

const actions = useActions()
const { viewpoint } = useMoment()
const rows = computed(() => counterRows[draft.value.type])
const { view: forecast } = useRead('counter.plan', () => {
  const written = draft.value
  const { type: call, character, modifiers, dice, willpower } = written
  const cast = written.type === 'antimagick.roll' ? undefined : written.cast
  const { shielding, reflecting } = written.type === 'cast.counter' ? written : {}
  return { ...viewpoint.value, call, character, cast, shielding, reflecting, modifiers, dice, willpower }
})
</script>

<template>
  <div>
    <div class="intent lead" data-fields="character"><slot name="lead" /></div>
    <FieldRows :model-value="draft" :fields="rows" />
    <div class="reckoning" data-fields="modifiers paradox">
      <ReckonedFigure label="Difficulty" :figure="forecast && total(forecast.difficulty)">
        <template #control><ModifierPicker v-model="draft.modifiers" /></template>
        <SumList :terms="forecast?.difficulty ?? []" />
      </ReckonedFigure>
      <div>
        <p>
          <small>{{ forecast?.terms }}</small>
        </p>
        <button
          v-if="forecast?.notice && !correcting"
          type="button"
          class="link"
          @click="
            actions.formOver = { call: { ...callFromView(forecast.notice.call), secret: draft.secret } }
          "
        >
          {{ forecast.notice.label }}
        </button>
      </div>
    </div>
    <div class="throw" data-fields="dice willpower quintessence">
      <DiceField v-model="draft.dice" :pool="forecast?.pool" :marks="forecast?.marks" />
      <label class="option"><input v-model="draft.willpower" type="checkbox" /> Willpower</label>
      <span class="option"><NumberStepper v-model="draft.paradox" label="Paradox taken" /> Paradox</span>
      <slot name="submit" />
    </div>
  </div>
</template>

<style scoped>
.lead {
  margin-bottom: var(--space-3);
}
</style>
