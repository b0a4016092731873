<script setup lang="ts">
/** Undefined while it is empty, so that it leaves its call. */
const text = defineModel<string | undefined>({ set: (typed) => typed || undefined })
</script>

<template>
  <input v-model="text" class="field" />
</template>
