<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import RollField from './RollField.vue'

/** Undefined while the field is empty, which lets the app roll. */
const successes = defineModel<number | undefined>()
defineProps<{ aside?: string }>()

const typed = ref(successes.value?.toString() ?? '')
const meant = computed(() => (/^\s*\d+\s*$/.test(typed.value) ? Number(typed.value) : undefined))
const fault = computed(() =>
  typed.value.trim() && meant.value === undefined
    ? 'Type one number here, or choose Faces to type each die.'
    : '',
)

watch(meant, (now) => (successes.value = now), { flush: 'sync' })
watch(successes, (now) => now !== meant.value && (typed.value = now?.toString() ?? ''))
</script>

<template>
  <RollField v-model="typed" label="Successes" :fault
    ><small>{{ aside }}</small></RollField
  >
</template>
