import { useLocalStorage } from '@vueuse/core'
import type { Ref } from 'vue'
import { useApplication } from '@renderer/host/application'

/** The bonus dice last used on each working, by its id. The same Excellency usually goes into every interval. */
export function useUsualDice(): Ref<Record<string, number | undefined>> {
  return useLocalStorage(
    `bonus dice in ${useApplication().view?.path}`,
    {},
    { flush: 'sync', writeDefaults: false },
  )
}
