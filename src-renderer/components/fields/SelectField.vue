<script setup lang="ts" generic="Value extends string | number">
import { computed } from 'vue'

const chosen = defineModel<Value | undefined>()
const { options, usual = undefined } = defineProps<{
  label: string
  /** A list of values with their labels, or a record of labels by value. */
  options: readonly (readonly [Value, string])[] | Partial<Record<Value, string>>
  /** What to call the choice of nothing, where that is offered. */
  none?: string
  /** What it shows until something is chosen. */
  usual?: Value
  /** What to call a value that is not among the options, as one in a correction may not be. */
  unlisted?: string
}>()

const pairs = computed(
  () => (Array.isArray(options) ? options : Object.entries(options)) as [Value, string][],
)
const shown = computed({ get: () => chosen.value ?? usual, set: (value) => (chosen.value = value) })
</script>

<template>
  <select v-model="shown" class="field" :aria-label="label">
    <option v-if="none" :value="undefined">{{ none }}</option>
    <option v-for="[value, text] in pairs" :key="value" :value>{{ text }}</option>
    <option
      v-if="unlisted && shown !== undefined && !pairs.some(([value]) => value === shown)"
      :value="shown"
    >
      {{ unlisted }}
    </option>
  </select>
</template>
