<script setup lang="ts">
import { clamp } from 'es-toolkit'

const value = defineModel<number | undefined>()
const {
  min = 0,
  max = 1_000_000,
  placeholder,
} = defineProps<{
  label: string
  min?: number
  max?: number
  /** A number here is what an empty field stands for, so a step starts from it. */
  placeholder?: string
}>()

function step(by: number): void {
  value.value = clamp((value.value ?? (Number(placeholder) || 0)) + by, min, max)
}

/** The browser's own arrow keys would start from 0. */
function stepFromEmpty(event: KeyboardEvent, by: number): void {
  if (value.value !== undefined) return
  event.preventDefault()
  step(by)
}

function type({ target }: Event): void {
  const typed = (target as HTMLInputElement).valueAsNumber
  value.value = Number.isNaN(typed) ? undefined : typed
}
</script>

<template>
  <!-- The arrow keys step the field itself, so the two buttons stay out of the tab order. -->
  <span class="stepper">
    <button type="button" tabindex="-1" aria-hidden="true" data-repeats @mousedown.prevent @click="step(-1)">
      −
    </button>
    <input
      type="number"
      :aria-label="label"
      :value
      :min
      :max
      :placeholder
      @input="type"
      @keydown.up.exact="stepFromEmpty($event, 1)"
      @keydown.down.exact="stepFromEmpty($event, -1)"
      @focus="($event.target as HTMLInputElement).select()"
    />
    <button type="button" tabindex="-1" aria-hidden="true" data-repeats @mousedown.prevent @click="step(1)">
      +
    </button>
  </span>
</template>

<style scoped>
.stepper {
  display: inline-flex;
  flex: none;
  align-items: center;
  height: 24px;
  border: 1px solid var(--rule-strong);
  border-radius: var(--radius);
  color: var(--ink);
  font-weight: 600;
}
.sum .stepper {
  height: 18px;
  border-color: transparent;
  margin-right: -4px;
}
.stepper:has(:focus-visible) {
  outline: 2px solid var(--accent);
}
button {
  width: 20px;
  color: var(--ink-soft);
  text-align: center;
}
input {
  min-width: 14px;
  outline: 0;
  text-align: center;
  appearance: textfield;
  field-sizing: content;
}
input::-webkit-inner-spin-button {
  display: none;
}
</style>
