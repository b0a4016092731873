<script setup lang="ts">
/** The words on a form's first row, in the serif face. Emptied, an `optional` one leaves the draft. */
const { optional } = defineProps<{ label: string; optional?: boolean }>()
const text = defineModel<string>({ set: (typed) => (optional && !typed ? undefined : typed) })
</script>

<template>
  <input v-model="text" class="field story" :aria-label="label" autocomplete="off" />
</template>
