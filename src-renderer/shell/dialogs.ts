import { defineStore } from 'pinia'
import { defineAsyncComponent, ref, watch } from 'vue'
import { useDesk } from '../host/desk'

/** The dialogs that are more than one command's form. Each takes no props, and emits `close`. */
export const dialogComponents = {
  audit: defineAsyncComponent(() => import('../history/AuditDialog.vue')),
  export: defineAsyncComponent(() => import('../exchange/ExportDialog.vue')),
  files: defineAsyncComponent(() => import('../exchange/FilesDialog.vue')),
  keys: defineAsyncComponent(() => import('./KeysDialog.vue')),
  enemy: defineAsyncComponent(() => import('../character/SuddenEnemyDialog.vue')),
  downtime: defineAsyncComponent(() => import('../downtime/DowntimeDialog.vue')),
  endNight: defineAsyncComponent(() => import('../nights/EndNightDialog.vue')),
  gathering: defineAsyncComponent(() => import('../start/GatheringDialog.vue')),
}

export type DialogName = keyof typeof dialogComponents

export const useDialogs = defineStore('dialogs', () => {
  const desk = useDesk()
  const open = ref<DialogName>()
  watch(
    () => desk.view?.path,
    () => (open.value = undefined),
    { flush: 'sync' },
  )
  desk.onMenu((choice) => (choice === 'export' || choice === 'files') && (open.value = choice))
  return { open }
})
