import { defineStore } from 'pinia'
import { ref, watch } from 'vue'
import { useApplication } from '../host/application'

/** The dialogs that are more than one command's form. `dialog-components.ts` says what draws each. */
export type DialogName =
  | 'asPlayers'
  | 'audit'
  | 'discord'
  | 'export'
  | 'files'
  | 'keys'
  | 'seats'
  | 'enemy'
  | 'downtime'
  | 'endNight'
  | 'gathering'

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
