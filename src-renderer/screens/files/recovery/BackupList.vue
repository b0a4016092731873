<script setup lang="ts">
import type { Backup } from '@shared/app-calls'
import { counted } from '@shared/ledger/wording/words'
import { when } from '@renderer/components/figures/times'

defineProps<{ backups: Backup[]; busy?: boolean }>()
const emit = defineEmits<{ restore: [file: string] }>()

const reasons = {
  night: 'At the end of a game night',
  daily: 'Before the day’s first entry',
  migration: 'Before an upgrade of the file',
}
</script>

<template>
  <h3 class="label ruled-heading">Backups</h3>
  <slot />
  <ul class="ruled">
    <li v-for="{ file, at, reason, entries } in backups" :key="file" class="row">
      <b>{{ when(at) }}</b>
      <small class="clip">{{ reasons[reason] }} · {{ counted(entries, 'entry', 'entries') }}</small>
      <button type="button" class="button push" :disabled="busy" @click="emit('restore', file)">
        Restore
      </button>
    </li>
  </ul>
  <small v-if="backups.length">
    Restore opens a backup as a new file beside this one. The present file stays as it is.
  </small>
</template>

<style scoped>
h3 {
  margin-bottom: var(--space-1);
}

ul {
  margin-bottom: var(--space-2);
}
</style>
