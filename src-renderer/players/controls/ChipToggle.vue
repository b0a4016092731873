<script setup lang="ts">
const on = defineModel<boolean | undefined>({ default: undefined })
</script>

<template>
  <button type="button" class="chip" :aria-pressed="on === true" @click="on = !on"><slot /></button>
</template>
