import { defineStore } from 'pinia'
import { defineAsyncComponent, ref, watch } from 'vue'
import { useApplication } from '../host/application'

/** The dialogs that are more than one command's form. Each takes no props, and emits `close`. */
export const dialogComponents = {
  audit: defineAsyncComponent(() => import('../screens/history/AuditDialog.vue')),
  export: defineAsyncComponent(() => import('../screens/files/ExportDialog.vue')),
  files: defineAsyncComponent(() => import('../screens/files/FilesDialog.vue')),
  keys: defineAsyncComponent(() => import('./KeysDialog.vue')),
  enemy: defineAsyncComponent(() => import('../screens/character/SuddenEnemyDialog.vue')),
  downtime: defineAsyncComponent(() => import('../screens/downtime/DowntimeDialog.vue')),
  endNight: defineAsyncComponent(() => import('../screens/nights/EndNightDialog.vue')),
  gathering: defineAsyncComponent(() => import('../screens/start/GatheringDialog.vue')),
}

export type DialogName = keyof typeof dialogComponents

export const useDialogs = defineStore('dialogs', () => {
  const application = useApplication()
  const open = ref<DialogName>()
  watch(
    () => application.view?.path,
    () => (open.value = undefined),
    { flush: 'sync' },
  )
  application.onMenu((choice) => (choice === 'export' || choice === 'files') && (open.value = choice))
  return { open }
})
