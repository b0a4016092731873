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

/** A ref that outlives its component, for as long as the campaign is open. Whatever is typed but not yet recorded goes in one. */
export function useKept<Value>(name: string, initial: () => Value): Ref<Value> {
  const { values } = useKeeper()
  const kept = values.get(name) ?? ref(initial())
  values.set(name, kept)
  return kept
}
