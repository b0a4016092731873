<script setup lang="ts">
import { computed, ref, useId, useTemplateRef, watch, watchEffect } from 'vue'

/** Undefined while the field is empty, which lets the app roll. */
const successes = defineModel<number | undefined>()
defineProps<{ aside?: string }>()

const faultId = useId()
const input = useTemplateRef('input')
const typed = ref(successes.value?.toString() ?? '')
const meant = computed(() => (/^\s*\d+\s*$/.test(typed.value) ? Number(typed.value) : undefined))
const fault = computed(() =>
  typed.value.trim() && meant.value === undefined
    ? 'Type one number here, or choose Faces to type each die.'
    : '',
)

watch(meant, (now) => (successes.value = now), { flush: 'sync' })
watch(successes, (now) => now !== meant.value && (typed.value = now?.toString() ?? ''))
// Faces typed here by mistake must not pass for an empty field.
watchEffect(() => input.value?.setCustomValidity(fault.value), { flush: 'post' })
</script>

<template>
  <div class="total-entry">
    <label class="total row" :class="{ faulty: fault }">
      <span class="label">Successes</span>
      <input
        ref="input"
        v-model="typed"
        aria-label="Successes"
        :aria-invalid="!!fault"
        :aria-describedby="fault ? faultId : undefined"
        autocomplete="off"
        inputmode="numeric"
        data-first
        @invalid.prevent="input?.focus()"
      />
      <small>{{ aside }}</small>
    </label>
    <small v-if="fault" :id="faultId" class="red" role="alert">{{ fault }}</small>
  </div>
</template>

<style scoped>
.total-entry {
  flex: 1 1 200px;
  min-width: 0;
}
.total {
  height: 42px;
  padding-inline: var(--space-3);
  border: 2px solid var(--edge);
  border-radius: 6px;
}
.total:focus-within {
  border-color: var(--accent);
  box-shadow: 0 0 0 3px var(--accent-wash);
}
.total.faulty {
  border-color: var(--red);
}
input {
  flex: 1;
  width: 30px;
  outline: 0;
  font-size: 20px;
  font-weight: 600;
}
</style>
