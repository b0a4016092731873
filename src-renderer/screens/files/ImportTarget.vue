<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { defineAsyncComponent, ref, watch } from 'vue'
import { useApplication } from '@renderer/host/application'
import { ask } from '@renderer/host/calls'
import { useImporting } from './importing'
import { droppedPages } from './pages/chosen-files'
import RecoveryDialog from './recovery/RecoveryDialog.vue'

/** The file dialogs that stay open when the campaign changes or closes. The whole window takes a dropped file. */
const ImportDialog = defineAsyncComponent(() => import('./ImportDialog.vue'))
const CopiesDialog = defineAsyncComponent(() => import('./copies/CopiesDialog.vue'))
const PagesDialog = defineAsyncComponent(() => import('./pages/PagesDialog.vue'))

const application = useApplication()
const importing = useImporting()
/** Another drop starts the dialog afresh. */
const pagesCount = ref(0)
watch(
  () => importing.pages,
  () => pagesCount.value++,
)

useEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault())
useEventListener('drop', async (event) => {
  const file = event.dataTransfer?.files[0]
  if (!file) return
  event.preventDefault()
  // A drop that cannot be read is reported as a file that cannot.
  const pages = await droppedPages(event.dataTransfer).catch(() => undefined)
  if (pages) importing.beginPages(pages)
  else importing.begin(file)
})
application.onMenu((choice) => choice === 'import' && importing.begin())
</script>

<template>
  <ImportDialog v-if="importing.open" />
  <PagesDialog
    v-if="importing.pages"
    :key="pagesCount"
    :chosen="importing.pages"
    @close="importing.pages = undefined"
  />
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
