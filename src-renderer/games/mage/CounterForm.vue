<script setup lang="ts">
import { computed } from 'vue'
import { useActions } from '@renderer/components/entries/actions'
import SumFigure from '@renderer/components/figures/SumFigure.vue'
import { callFromView } from '@renderer/drafts/draft'
import { useDrafts } from '@renderer/drafts/drafts'
import FieldRows from '@renderer/forms/FieldRows.vue'
import { useRollPlan } from '@renderer/drafts/roll-options'
import ThrowField from '@renderer/components/dice/ThrowField.vue'
import NumberStepper from '@renderer/components/fields/NumberStepper.vue'
import { counterPlanOf, type CounterDraft } from './drafts/countering'
import ModifierPicker from './casting/ModifierPicker.vue'

const draft = defineModel<CounterDraft>({ required: true })
defineProps<{ correcting?: boolean }>()

const drafts = useDrafts()
const actions = useActions()
const rows = computed(() => drafts.find(draft.value.type)?.fields ?? [])
const { view: forecast } = useRollPlan('counter.plan', () => counterPlanOf(draft.value), draft)
</script>

<template>
  <div>
    <div class="intent lead" data-fields="character"><slot name="lead" /></div>
    <FieldRows :model-value="draft" :fields="rows" />
    <div class="reckoning" data-fields="modifiers paradox">
      <SumFigure label="Difficulty" :terms="forecast?.difficulty">
        <template #control><ModifierPicker v-model="draft.modifiers" /></template>
      </SumFigure>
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
      <ThrowField :model-value="draft" way="faces" :pool="forecast?.pool" :so-far="forecast" />
      <label class="option"><input v-model="draft.willpower" type="checkbox" /> Willpower</label>
      <span class="option"><NumberStepper v-model="draft.paradox" label="Paradox taken" /> Paradox</span>
      <slot name="submit" />
    </div>
  </div>
</template>

<style scoped src="./casting/throw-row.css" />
