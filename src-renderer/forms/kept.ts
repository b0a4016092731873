import { defineStore } from 'pinia'
import { ref, watch, type Ref } from 'vue'
import { useApplication } from '../host/application'

const useKeeper = defineStore('kept', () => {
  const application = useApplication()
  const values = new Map<string, Ref>()
  watch(
    () => application.view?.path,
    () => values.clear(),
    { flush: 'sync' },
  )
  return { values }
})

/** What had been typed when the dialog for this same call was last closed unsent. */
export function useLeftIn(call: object): Ref<object | undefined> {
  return useKept<object | undefined>(`dialog ${JSON.stringify(call)}`, () => undefined)
}

/** A ref that outlives its component, for as long as the campaign is open. Whatever is typed but not yet recorded goes in one. */
export function useKept<Value>(name: string, initial: () => Value): Ref<Value> {
  const { values } = useKeeper()
  const kept = values.get(name) ?? ref(initial())
  values.set(name, kept)
  return kept
}
