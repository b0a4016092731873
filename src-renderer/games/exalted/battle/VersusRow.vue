<script setup lang="ts">
import { computed, inject } from 'vue'
import { total } from '@shared/ledger/model/sum'
import type { RollForecast } from '@shared/table/base/rolls/plain/roll-forecast'
import ChoiceButtons from '@renderer/components/fields/ChoiceButtons.vue'
import SelectField from '@renderer/components/fields/SelectField.vue'
import type { RollDraft } from '@renderer/features/rolls/drafts'
import { marginKey } from '@renderer/forms/margin'
import { useMoment } from '@renderer/host/table'
import { against, intimacyIn, intimacyOptions, targetOptions, valueOptions, withIntimacy } from './drafts'

/** Rolls a plain action against someone's Resolve, Guile, Parry or Evasion. */
const draft = defineModel<RollDraft>({ required: true })
defineProps<{ forecast?: RollForecast }>()

const margin = inject(marginKey)
const { table } = useMoment()
const targets = computed(() => targetOptions(table.value, draft.value.character))
const intimacies = computed(() => intimacyOptions(table.value, draft.value.versus))
const isOffered = computed(() => {
  const { asked, against, offer, kind = 'action' } = draft.value
  return targets.value.length > 0 && !asked && !against && !offer && kind === 'action'
})
</script>

<template>
  <p v-if="draft.versus" class="row wrap versus" data-fields="versus">
    <span class="option">against</span>
    <SelectField
      :model-value="draft.versus.character"
      label="Target"
      :options="targets"
      @update:model-value="draft.versus = against($event, draft.versus)"
    />
    <ChoiceButtons
      label="Static value"
      :model-value="draft.versus.value"
      :options="valueOptions"
      @update:model-value="draft.versus = $event && { character: draft.versus.character, value: $event }"
    />
    <b v-if="forecast">{{ total(forecast.difficulty) }}</b>
    <SelectField
      v-if="intimacies.length"
      :model-value="intimacyIn(draft.versus)"
      class="intimacy"
      label="Intimacy"
      :options="intimacies"
      @update:model-value="draft.versus = withIntimacy(draft.versus, $event)"
    />
    <button type="button" class="link push" @click="draft.versus = undefined">At a difficulty</button>
  </p>
  <Teleport v-else-if="isOffered && margin" :to="margin" defer>
    <button type="button" class="link" @click="draft.versus = against(targets[0]?.[0])">Versus</button>
  </Teleport>
</template>

<style scoped>
.versus {
  margin-top: var(--space-2);
}
.intimacy {
  max-width: 200px;
}
</style>
