<script setup lang="ts">
import { Moon, Sun, SunMoon } from '@lucide/vue'
import IconButton from '../components/layout/IconButton.vue'
import { useTheme } from './theme'

const theme = useTheme()
const themes = {
  auto: { icon: SunMoon, label: 'follows the system', next: 'light' },
  light: { icon: Sun, label: 'paper and ink', next: 'dark' },
  dark: { icon: Moon, label: 'candle-lit', next: 'auto' },
} as const
</script>

<template>
  <IconButton
    :icon="themes[theme].icon"
    :label="`Theme: ${themes[theme].label}`"
    data-repeats
    @click="theme = themes[theme].next"
  />
</template>
