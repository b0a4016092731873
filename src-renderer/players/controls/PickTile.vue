<script setup lang="ts" generic="Value extends string | number | undefined">
const chosen = defineModel<Value>()
defineProps<{ label: string; options: readonly (readonly [value: Value, text: string])[] }>()
</script>

<template>
  <span class="value-tile">
    <small class="clip" aria-hidden="true">{{ label }}</small>
    <select v-model="chosen" :aria-label="label">
      <option v-for="[value, text] in options" :key="String(value)" :value>{{ text }}</option>
    </select>
  </span>
</template>

<style src="./value-tile.css"></style>
