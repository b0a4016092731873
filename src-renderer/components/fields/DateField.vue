<script setup lang="ts">
import { computed } from 'vue'
import {
  calibrationMonth,
  creationMonthLength,
  creationMonthName,
  customaryPresent,
  dateParts,
  dateText,
  seasons as usualSeasons,
  type CalendarName,
  type DateParts,
} from '@shared/table/time/calendar'
import NumberStepper from './NumberStepper.vue'
import TextField from './TextField.vue'

/** A date in either calendar, as year-month-day. */
const date = defineModel<string | undefined>()
const { seasons = usualSeasons } = defineProps<{
  label: string
  calendar: CalendarName
  seasons?: readonly string[]
}>()

const parts = computed(() => dateParts(date.value ?? customaryPresent))

function set(part: keyof DateParts, value: number | undefined): void {
  if (value !== undefined) date.value = dateText({ ...parts.value, [part]: value })
}
</script>

<template>
  <TextField v-if="calendar === 'gregorian'" v-model="date" type="date" :aria-label="label" />
  <span v-else class="row wrap" role="group" :aria-label="label">
    <NumberStepper
      label="Day of the month"
      :min="1"
      :max="creationMonthLength(parts.month)"
      :model-value="parts.day"
      @update:model-value="set('day', $event)"
    />
    <select
      class="field"
      aria-label="Month"
      :value="parts.month"
      @change="set('month', Number(($event.target as HTMLSelectElement).value))"
    >
      <option v-for="month in calibrationMonth" :key="month" :value="month">
        {{ creationMonthName({ seasons }, month) }}
      </option>
    </select>
    <span class="option"
      >Realm Year
      <NumberStepper
        label="Realm Year"
        :max="99_999"
        :model-value="parts.year"
        @update:model-value="set('year', $event)"
    /></span>
  </span>
</template>
