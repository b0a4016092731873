<script setup lang="ts">
/** A number too large to pick from a list. Empty, it is unset. */
const value = defineModel<number>()
defineProps<{ label: string; placeholder?: number | string }>()

function read({ target }: Event): void {
  const typed = (target as HTMLInputElement).valueAsNumber
  value.value = Number.isNaN(typed) ? undefined : typed
}
</script>

<template>
  <span class="value-tile">
    <small class="clip" aria-hidden="true">{{ label }}</small>
    <input
      type="number"
      inputmode="numeric"
      :aria-label="label"
      :placeholder="placeholder?.toString()"
      :value
      @input="read"
    />
  </span>
</template>

<style src="./value-tile.css"></style>
