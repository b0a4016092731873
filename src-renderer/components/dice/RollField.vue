<script setup lang="ts">
import { useId, useTemplateRef, watchEffect } from 'vue'

/** The box that a roll is typed in, as faces or as a total. The default slot follows the text. */
const typed = defineModel<string>({ required: true })
const { fault } = defineProps<{ label: string; caption?: string; fault: string }>()

const faultId = useId()
const input = useTemplateRef('input')

// A misread roll must never be taken for an empty field, which the app would roll.
watchEffect(() => input.value?.setCustomValidity(fault), { flush: 'post' })
</script>

<template>
  <div class="roll-entry">
    <label class="roll-field" :class="{ faulty: fault, typed }">
      <span class="label">{{ caption ?? label }}</span>
      <input
        ref="input"
        v-model="typed"
        :aria-label="label"
        :aria-invalid="!!fault"
        :aria-describedby="fault ? faultId : undefined"
        autocomplete="off"
        inputmode="numeric"
        data-first
        @invalid.prevent="input?.focus()"
      />
      <slot />
    </label>
    <small v-if="fault" :id="faultId" class="red" role="alert">{{ fault }}</small>
  </div>
</template>

<style scoped>
.roll-entry {
  flex: 1 1 230px;
  width: 100%;
  min-width: 0;
  container-type: inline-size;
}
.roll-field {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  height: 42px;
  padding: 0 var(--space-2) 0 var(--space-3);
  border: 2px solid var(--edge);
  border-radius: 6px;
  white-space: nowrap;
}
.roll-field:focus-within {
  border-color: var(--accent);
  box-shadow: 0 0 0 3px var(--accent-wash);
}
.roll-field.faulty {
  border-color: var(--red);
}
input {
  flex: 1;
  width: 50px;
  min-width: 50px;
  outline: 0;
  font-size: 20px;
  font-weight: 600;
  word-spacing: 3px;
}
/* A row of dice shows how many are wanted, so the caption makes way for the faces */
@container (max-width: 400px) {
  .typed:has(.many) .label {
    display: none;
  }
}
</style>
