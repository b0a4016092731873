import { defineStore } from 'pinia'
import { defineAsyncComponent, ref, watch } from 'vue'
import { useDesk } from '../host/desk'

/** The dialogs that are more than one command's form. Each takes no props, and emits `close`. */
export const dialogComponents = {
  audit: defineAsyncComponent(() => import('../history/AuditDialog.vue')),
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
  return { open }
})
