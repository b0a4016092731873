<script setup lang="ts">
import { Smartphone } from '@lucide/vue'
import { computed } from 'vue'
import IconButton from '@renderer/components/layout/IconButton.vue'
import { useDialogs } from '@renderer/shell/dialogs'
import { useSeating } from './seating'

const dialogs = useDialogs()
const seating = useSeating()
const count = computed(() => `${seating.present.length} of ${seating.seats.length}`)
</script>

<template>
  <button
    v-if="seating.isOpen"
    type="button"
    class="button open"
    :aria-label="`The seats are open: ${count} connected`"
    :title="`The seats are open: ${count} connected`"
    @click="dialogs.open = 'seats'"
  >
    <Smartphone :size="15" /> {{ count }}
  </button>
  <IconButton v-else :icon="Smartphone" label="Open the seats" @click="dialogs.open = 'seats'" />
</template>

<style scoped>
.open {
  gap: var(--space-1);
  padding-inline: 6px var(--space-2);
  border-color: var(--accent);
  background: var(--accent-wash);
  color: var(--accent);
}
</style>
