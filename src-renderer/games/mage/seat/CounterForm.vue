<script setup lang="ts">
import { computed } from 'vue'
import ChipToggle from '@renderer/players/controls/ChipToggle.vue'
import { useDrafts } from '@renderer/drafts/drafts'
import { shownRows } from '@renderer/drafts/fields'
import FieldTiles from '@renderer/players/phone/forms/FieldTiles.vue'
import { useRollPlan } from '@renderer/drafts/roll-options'
import { table } from '@renderer/players/link/table'
import FormFrame from '@renderer/players/phone/forms/FormFrame.vue'
import ThrowPad from '@renderer/players/phone/forms/ThrowPad.vue'
import SumFigure from '@renderer/components/figures/SumFigure.vue'
import { counterPlanOf, type CounterDraft } from '../drafts/countering'
import ModifierChips from './ModifierChips.vue'

const draft = defineModel<CounterDraft>({ required: true })
const emit = defineEmits<{ send: [] }>()

const drafts = useDrafts()
const form = computed(() => drafts.find(draft.value.type))
const rows = computed(() =>
  shownRows(form.value?.fields, table.value && { table: table.value, draft: draft.value }),
)
const { view: forecast, problem } = useRollPlan('counter.plan', () => counterPlanOf(draft.value), draft)
</script>

<template>
  <FormFrame :cautions="[problem?.message, forecast?.terms]">
    <FieldTiles :model-value="draft" :rows />
    <p class="tiles">
      <ChipToggle v-model="draft.willpower">Willpower</ChipToggle>
      <ModifierChips v-model="draft.modifiers" />
    </p>
    <div class="reckoning"><SumFigure label="Difficulty" :terms="forecast?.difficulty" /></div>
    <template #foot>
      <ThrowPad
        :model-value="draft"
        :pool="forecast?.pool"
        :so-far="forecast"
        :verb="form?.submit"
        @send="emit('send')"
      />
    </template>
  </FormFrame>
</template>
