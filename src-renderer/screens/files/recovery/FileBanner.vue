<script setup lang="ts">
import { computed, ref } from 'vue'
import { useApplication } from '@renderer/host/application'
import { ask } from '@renderer/host/calls'
import { isLost } from '@renderer/host/connection'
import { useTable } from '@renderer/host/table'
import { useAnnouncer } from '@renderer/shell/notices/announcer'
import { fileName } from '../saved'
import { useImporting } from '../importing'
import { useRequests } from '@renderer/host/requests'
import RecoveryDialog from './RecoveryDialog.vue'

/** What must be said of the open file: that it has changed or is damaged, or which file it is. */
const application = useApplication()
const announcer = useAnnouncer()
const importing = useImporting()
const table = useTable()
const { isBusy: busy, problem: trouble, tryAsk } = useRequests()
const file = computed(() => application.view?.file)
const isGone = computed(
  () => application.view?.recent.find(({ path }) => path === application.view?.path)?.missing,
)
const isNoteRead = ref(false)
const recovering = ref(false)

/** It closes first, so that nothing of the old version stays on screen. What the file lacks is then offered. */
async function reopen(): Promise<void> {
  const path = application.view?.path
  const lacksOurs = file.value?.changed?.lacksOurs
  if (lacksOurs && !(await tryAsk('recovery.saveVersion', {}))) return
  await ask('app.close', {})
  await application.refresh()
  const reply = await ask('app.open', { path })
  await application.refresh()
  if (reply.ok && lacksOurs) importing.comparing = {}
  else if (!reply.ok && !application.view?.file?.unopened) announcer.warn(reply.error.message)
}
</script>

<template>
  <section v-if="file?.changed" class="banner trouble" aria-label="The file">
    <p role="alert">
      <b>{{ file.changed.message }}</b>
      <span v-if="trouble">{{ trouble }}</span>
      <span v-else-if="file.changed.savedAs">
        This machine’s version is saved beside it, as “{{ fileName(file.changed.savedAs) }}”.
      </span>
      <span v-else-if="file.changed.lacksOurs">
        Entries that this machine has seen are not under that name any more, but they can still be saved.
      </span>
      <span v-else>The new file holds every entry that this machine has seen.</span>
    </p>
    <button
      v-if="file.changed.lacksOurs"
      type="button"
      class="button primary"
      :disabled="busy"
      @click="tryAsk('recovery.saveVersion', { open: !!file?.changed?.savedAs })"
    >
      {{ file.changed.savedAs ? 'Open this machine’s version' : 'Save this machine’s version' }}
    </button>
    <button v-if="!isGone" type="button" class="button" :disabled="busy" @click="reopen">
      {{ file.changed.lacksOurs ? 'Open it again, and compare' : 'Open it again' }}
    </button>
  </section>
  <section v-else-if="file?.damaged" class="banner trouble" aria-label="The file">
    <p role="alert">
      <b>{{ file.damaged.message }}</b>
    </p>
    <button type="button" class="button primary" @click="recovering = true">
      {{ file.damaged.backups.length ? 'Restore a backup…' : 'Recover it…' }}
    </button>
    <RecoveryDialog
      v-if="recovering"
      :file="file.damaged"
      title="Recover this campaign"
      @close="recovering = false"
    />
  </section>
  <section v-else-if="table.problem && !isLost" class="banner trouble" aria-label="The file">
    <p role="alert">
      <b>{{ table.problem.message }}</b>
    </p>
  </section>
  <section v-else-if="application.view?.arrival?.note && !isNoteRead" class="banner" aria-label="The file">
    <p role="status">{{ application.view.arrival.note }}</p>
    <button type="button" class="button" @click="isNoteRead = true">Dismiss</button>
  </section>
</template>

<style scoped>
.banner {
  display: flex;
  flex: none;
  align-items: center;
  gap: var(--space-3);
  padding: var(--space-2) var(--space-4) var(--space-2) var(--rail-padding);
  border-bottom: 1px solid var(--rule-strong);
  background: var(--accent-wash);
}
.trouble {
  background: var(--red-wash);
}
p {
  flex: 1;
  overflow-wrap: anywhere;
}
span {
  display: block;
}
</style>
