import { refAutoReset } from '@vueuse/core'
import { defineStore } from 'pinia'
import { reactive, ref } from 'vue'

/** What the window says of what has just happened: aloud for screen readers, as a passing note, or as a warning. */
export const useAnnouncer = defineStore('announcer', () => {
  /** Counted, so that the same words twice running are said twice. */
  const spoken = ref({ text: '', count: 0 })
  const note = refAutoReset<string | undefined>(undefined, 4000)
  const warnings = reactive(new Set<string>())

  function show(text: string): void {
    note.value = text
  }

  /** A warning stays until it is dismissed, whatever is said or written after it. */
  function warn(text: string): void {
    warnings.add(text)
  }

  function dismiss(text: string): void {
    warnings.delete(text)
  }

  function say(text: string): void {
    spoken.value = { text, count: spoken.value.count + 1 }
  }

  return { spoken, note, warnings, show, warn, dismiss, say }
})
