<script setup lang="ts">
import { ref } from 'vue'

/** Hands on what is typed, and empties itself, at Enter or when it is left. While it is empty, Enter is the form's. */
defineProps<{ label: string; example: string }>()
const emit = defineEmits<{ add: [text: string] }>()

const typed = ref('')

function add(event: Event): void {
  if (!typed.value) return
  event.preventDefault()
  const text = typed.value
  typed.value = ''
  emit('add', text)
}
</script>

<template>
  <input
    v-model="typed"
    class="field"
    :aria-label="label"
    :placeholder="`+ ${example}`"
    autocomplete="off"
    @keydown.enter="add"
    @blur="add"
  />
</template>

<style scoped>
.field {
  width: 100%;
  height: 26px;
  border-bottom-style: dashed;
  font-size: var(--text-small);
}
</style>
