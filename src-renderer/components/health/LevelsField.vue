<script setup lang="ts">
import { isEqual } from 'es-toolkit'
import { ref, watch } from 'vue'

/** Each box's penalty, typed with or without minus signs. Undefined while it is empty, for the game's own track. */
const levels = defineModel<number[] | undefined>()

const read = (text: string): number[] | undefined => text.match(/\d+/g)?.map(Number)
const typed = ref(levels.value?.join(' ') ?? '')

watch(typed, (text) => (levels.value = read(text)), { flush: 'sync' })
watch(levels, (now) => {
  if (!isEqual(now && [...now], read(typed.value))) typed.value = now?.join(' ') ?? ''
})
</script>

<template>
  <input
    v-model="typed"
    class="field"
    aria-label="Health levels"
    placeholder="The game’s own"
    pattern="[\d\s,;\/\-−–]*"
    title="A penalty for each box, such as 0 1 1 2 2 4"
    autocomplete="off"
  />
</template>
