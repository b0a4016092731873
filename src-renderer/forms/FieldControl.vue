<script setup lang="ts">
import { computed } from 'vue'
import { useFieldValue } from '../drafts/field-values'
import CheckList from '../components/fields/CheckList.vue'
import ChoiceButtons from '../components/fields/ChoiceButtons.vue'
import DateField from '../components/fields/DateField.vue'
import GameDayField from '../components/fields/GameDayField.vue'
import NumberStepper from '../components/fields/NumberStepper.vue'
import TextField from '../components/fields/TextField.vue'
import type { AnyField, FormScope, Option } from '../drafts/fields'
import { useMissing } from './missing'

const value = defineModel<unknown>()
const { field, scope } = defineProps<{ field: AnyField; scope: FormScope }>()

const { as, options } = useFieldValue(
  value,
  () => field,
  () => scope,
)
const [text, number, flag, option, several] = [
  as<string>(''),
  as<number>(),
  as(false),
  as<string | number>(''),
  as<(string | number)[]>([]),
]
const date = as<string>()

const missing = useMissing()
const firstTicked = several.value
const tickable = computed((): Option[] => [
  ...options.value,
  ...(missing?.() ?? []).flatMap(({ id, name }): Option[] => (firstTicked?.includes(id) ? [[id, name]] : [])),
])
</script>

<template>
  <TextField
    v-if="field.control === 'text' || field.control === 'date'"
    v-model="text"
    :type="field.control"
    :aria-label="field.label"
  />
  <textarea
    v-else-if="field.control === 'prose'"
    v-model="text"
    class="field"
    :aria-label="field.label"
    @keydown.enter.exact.prevent="($event.target as HTMLTextAreaElement).form?.requestSubmit()"
  />
  <DateField
    v-else-if="field.control === 'startDate'"
    v-model="date"
    :label="field.label"
    :calendar="
      (scope.draft.type === 'campaign.set' ? scope.draft.calendar : undefined) ??
      scope.table.campaign.calendar
    "
    :seasons="scope.table.campaign.seasons"
  />
  <GameDayField
    v-else-if="field.control === 'gameDay'"
    v-model="number"
    :label="field.label"
    :campaign="scope.table.campaign"
  />
  <input v-else-if="field.control === 'flag'" v-model="flag" type="checkbox" :aria-label="field.label" />
  <NumberStepper
    v-else-if="field.control === 'number'"
    v-model="number"
    :label="field.label"
    :min="field.min"
    :max="field.max"
    :placeholder="field.placeholder"
  />
  <ChoiceButtons v-else-if="field.control === 'choice'" v-model="option" :label="field.label" :options />
  <select v-else-if="field.control === 'select'" v-model="option" class="field" :aria-label="field.label">
    <option v-if="field.none" value="">{{ field.none }}</option>
    <option v-for="[key, label] in options" :key :value="key">{{ label }}</option>
    <option v-if="option !== '' && !options.some(([key]) => key === option)" :value="option">
      As recorded
    </option>
  </select>
  <CheckList v-else v-model="several" :label="field.label" :options="tickable" />
</template>
