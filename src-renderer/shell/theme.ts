import { createSharedComposable, useStorage } from '@vueuse/core'
import { watchEffect } from 'vue'

/** The tokens follow the system unless `data-theme` pins them. */
export const useTheme = createSharedComposable(() => {
  const theme = useStorage<'auto' | 'light' | 'dark'>('theme', 'auto')
  watchEffect(() => (document.documentElement.dataset.theme = theme.value))
  return theme
})
