<script setup lang="ts">
import { ref } from 'vue'
import type { Reply } from '@shared/contract'
import { counted } from '@shared/ledger/wording/words'
import { ask } from '@renderer/host/calls'
import { useApplication } from '@renderer/host/application'
import { useRead } from '@renderer/host/live-reads'
import ModalDialog from '@renderer/components/layout/ModalDialog.vue'
import { when } from '@renderer/components/figures/times'
import { useDialogs } from '@renderer/shell/dialogs'
import { useImporting } from './importing'
import { savedText } from './saved'

const emit = defineEmits<{ close: [] }>()

const application = useApplication()
const dialogs = useDialogs()
const importing = useImporting()
const { view } = useRead('files.show', () => ({}))
const said = ref('')

const reasons = {
  night: 'At the end of a game night',
  daily: 'Before the day’s first entry',
  migration: 'Before an upgrade of the file',
}

async function report(request: Promise<Reply<{ path?: string }>>): Promise<void> {
  said.value = savedText(await request)
}

function beginImport(): void {
  emit('close')
  importing.begin()
}
</script>

<template>
  <ModalDialog title="The campaign’s file" :width="720" @close="emit('close')">
    <template v-if="view">
      <small>{{ view.path }}</small>
      <p class="throw">
        <button type="button" class="button" @click="dialogs.open = 'export'">Export or recap…</button>
        <button type="button" class="button" @click="beginImport">Import…</button>
        <button type="button" class="button" @click="report(ask('files.copy', {}))">Save a copy</button>
        <button
          v-if="application.view?.dialogs"
          type="button"
          class="button"
          @click="ask('files.reveal', {})"
        >
          Show in folder
        </button>
      </p>
      <p class="said" role="status">{{ said }}</p>
      <h3 class="label">Backups</h3>
      <p v-if="view.trouble" class="red" role="alert">{{ view.trouble }}</p>
      <ul>
        <li v-for="{ file, at, reason, entries } in view.backups" :key="file" class="row">
          <b>{{ when(at) }}</b>
          <small class="clip">{{ reasons[reason] }} · {{ counted(entries, 'entry', 'entries') }}</small>
          <button type="button" class="button push" @click="report(ask('files.restore', { file }))">
            Restore
          </button>
        </li>
      </ul>
      <p v-if="view.backups.length === 0" class="empty-note">
        None yet. One is made at the end of each game night, and on each day of play.
      </p>
      <small>Restore opens a backup as a new file beside this one. The present file stays as it is.</small>
    </template>
  </ModalDialog>
</template>

<style scoped>
.said:not(:empty) {
  margin-top: var(--space-3);
}
h3.label {
  margin-top: var(--space-5);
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
