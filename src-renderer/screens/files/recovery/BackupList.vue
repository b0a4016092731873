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
  <h3 class="label">Backups</h3>
  <slot />
  <ul>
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
h3.label {
  margin: var(--space-5) 0 var(--space-1);
  padding-bottom: var(--space-1);
  border-bottom: 1px solid var(--edge);
}
ul {
  margin-bottom: var(--space-2);
}
li {
  padding: 6px 0;
  border-bottom: 1px solid var(--rule);
}
</style>
