<script setup lang="ts" generic="Value extends string | number">
const ticked = defineModel<Value[] | undefined>({ required: true })
defineProps<{ label: string; options: readonly (readonly [Value, string])[] }>()
</script>

<template>
  <span class="row wrap" role="group" :aria-label="label">
    <label v-for="[value, text] in options" :key="value" class="option"
      ><input v-model="ticked" type="checkbox" :value /> {{ text }}</label
    >
  </span>
</template>
