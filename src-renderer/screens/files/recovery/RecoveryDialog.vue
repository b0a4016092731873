<script setup lang="ts">
import type { UnusableFile } from '@shared/app-calls'
import ModalDialog from '@renderer/components/layout/ModalDialog.vue'
import { useRequests } from '@renderer/host/requests'
import BackupList from './BackupList.vue'

defineProps<{ file: UnusableFile; title: string }>()
const emit = defineEmits<{ close: [] }>()

const { isBusy: busy, problem: trouble, tryAsk } = useRequests()
</script>

<template>
  <ModalDialog :title :width="720" @close="emit('close')">
    <p>{{ file.message }}</p>
    <small>{{ file.path }}</small>
    <BackupList
      :backups="file.backups"
      :busy
      @restore="tryAsk('files.restore', { file: $event, of: file.path })"
    >
      <p v-if="file.backups.length === 0" class="empty-note">
        There are none beside it. Another machine, or your sync service’s history, may have a sound copy.
      </p>
    </BackupList>
    <p v-if="file.canSalvage" class="salvage row">
      <span
        >The entries before the damage can be saved as a new file. That may keep more than a backup
        does.</span
      >
      <button
        type="button"
        class="button push"
        :disabled="busy"
        @click="tryAsk('recovery.salvage', { of: file.path })"
      >
        Save what is sound
      </button>
    </p>
    <p v-if="trouble" class="red" role="alert">{{ trouble }}</p>
  </ModalDialog>
</template>

<style scoped>
.salvage {
  gap: var(--space-5);
  margin-top: var(--space-4);
  padding-top: var(--space-4);
  border-top: 1px solid var(--rule-strong);
  white-space: normal;
}
.red {
  margin-top: var(--space-3);
}
</style>
