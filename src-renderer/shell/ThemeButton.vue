<script setup lang="ts">
import { Moon, Sun, SunMoon } from '@lucide/vue'
import { useTheme } from './theme'

const theme = useTheme()
const themes = {
  auto: { icon: SunMoon, label: 'follows the system', next: 'light' },
  light: { icon: Sun, label: 'paper and ink', next: 'dark' },
  dark: { icon: Moon, label: 'candle-lit', next: 'auto' },
} as const
</script>

<template>
  <button
    type="button"
    class="icon-button"
    :aria-label="`Theme: ${themes[theme].label}`"
    :title="`Theme: ${themes[theme].label}`"
    @click="theme = themes[theme].next"
  >
    <component :is="themes[theme].icon" :size="17" />
  </button>
</template>
