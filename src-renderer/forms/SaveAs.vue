<script setup lang="ts">
import { ref, watch } from 'vue'

/** Saves a form's draft on a sheet, under its name. With `taken`, which says so in words, it asks before replacing. */
const { taken } = defineProps<{ label: string; taken?: string }>()
const emit = defineEmits<{ save: [] }>()

const asking = ref(false)
watch(
  () => taken,
  () => (asking.value = false),
)

function save(): void {
  asking.value = false
  emit('save')
}
</script>

<template>
  <span v-if="asking" class="row wrap">
    <small role="alert">{{ taken }}</small>
    <button type="button" class="link" @click="save">Replace it</button>
    <button type="button" class="link" @click="asking = false">Keep the old one</button>
  </span>
  <button v-else type="button" class="link" @click="taken ? (asking = true) : save()">{{ label }}</button>
</template>
