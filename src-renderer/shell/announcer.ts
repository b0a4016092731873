import { useTimeoutFn } from '@vueuse/core'
import { defineStore } from 'pinia'
import { ref } from 'vue'

/** What the window says of what has just happened: aloud for screen readers, and as a passing note. */
export const useAnnouncer = defineStore('announcer', () => {
  /** Counted, so that the same words twice running are said twice. */
  const spoken = ref({ text: '', count: 0 })
  const note = ref<{ text: string; trouble: boolean }>()
  const fade = useTimeoutFn(() => (note.value = undefined), 4000, { immediate: false })

  /** A note of trouble stays until it is dismissed or replaced. */
  function show(text: string, trouble = false): void {
    note.value = { text, trouble }
    if (trouble) fade.stop()
    else fade.start()
  }

  function say(text: string): void {
    spoken.value = { text, count: spoken.value.count + 1 }
  }

  return { spoken, note, show, say }
})
