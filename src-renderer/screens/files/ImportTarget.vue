<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { defineAsyncComponent } from 'vue'
import { useApplication } from '@renderer/host/application'
import { useImporting } from './importing'

/** The whole window takes a dropped file, with or without a campaign open. */
const ImportDialog = defineAsyncComponent(() => import('./ImportDialog.vue'))

const importing = useImporting()

useEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault())
useEventListener('drop', (event) => {
  const file = event.dataTransfer?.files[0]
  if (!file) return
  event.preventDefault()
  importing.begin(file)
})
useApplication().onMenu((choice) => choice === 'import' && importing.begin())
</script>

<template>
  <ImportDialog v-if="importing.open" />
</template>
