<script setup lang="ts">
import { refAutoReset } from '@vueuse/core'

defineProps<{ link: string; label: string }>()

const copied = refAutoReset(false, 2000)

async function copy(link: string): Promise<void> {
  await navigator.clipboard.writeText(link)
  copied.value = true
}
</script>

<template>
  <p class="row">
    <input class="field" readonly :value="link" aria-label="Link" />
    <button type="button" class="button" :aria-label="label" @click="copy(link)">
      {{ copied ? 'Copied' : 'Copy' }}
    </button>
  </p>
</template>
