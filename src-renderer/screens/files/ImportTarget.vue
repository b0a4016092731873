<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { defineAsyncComponent } from 'vue'
import { useApplication } from '@renderer/host/application'
import { ask } from '@renderer/host/calls'
import { useImporting } from './importing'
import RecoveryDialog from './recovery/RecoveryDialog.vue'

/** The file dialogs that outlive a campaign's frame. The whole window takes a dropped file. */
const ImportDialog = defineAsyncComponent(() => import('./ImportDialog.vue'))
const CopiesDialog = defineAsyncComponent(() => import('./copies/CopiesDialog.vue'))

const application = useApplication()
const importing = useImporting()

useEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault())
useEventListener('drop', (event) => {
  const file = event.dataTransfer?.files[0]
  if (!file) return
  event.preventDefault()
  importing.begin(file)
})
application.onMenu((choice) => choice === 'import' && importing.begin())
</script>

<template>
  <ImportDialog v-if="importing.open" />
  <CopiesDialog
    v-if="importing.comparing"
    v-bind="importing.comparing"
    @close="importing.comparing = undefined"
  />
  <RecoveryDialog
    v-if="application.view?.file?.unopened"
    :file="application.view.file.unopened"
    title="That campaign cannot be opened"
    @close="ask('recovery.dismiss', {})"
  />
</template>
