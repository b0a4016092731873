<script setup lang="ts">
import { computed } from 'vue'
import { when } from '@renderer/components/figures/times'
import { standing } from '../link/connection'
import { tableProblem } from '../link/table'
import { usePlay } from './play'

const { outbox, refusal } = usePlay()
const { waiting, isOld } = outbox

const trouble = computed(() => {
  if (standing.value === 'refused')
    return `This link has stopped working. Ask the Storyteller for your code, and scan it again.${waiting.value ? ' Your entry will go then.' : ''}`
  if (standing.value !== 'lost') return refusal.value || tableProblem.value?.message
  return waiting.value
    ? 'Out of touch. Your entry is kept, and goes by itself when the table is back.'
    : refusal.value || 'Out of touch: the Wi-Fi has dropped, or the seats are closed. This page keeps trying.'
})
</script>

<template>
  <div v-if="waiting && isOld" class="notice stack" role="alert">
    Your entry of {{ when(new Date(waiting.at).toISOString()) }} was never answered. If it did arrive, sending
    it again changes nothing.
    <p class="row">
      <button type="button" class="button" @click="outbox.sendAnyway">Send it</button>
      <button type="button" class="button" @click="outbox.discard">Forget it</button>
    </p>
  </div>
  <p v-else-if="trouble" class="notice" role="alert">{{ trouble }}</p>
</template>

<style scoped>
.notice {
  flex: none;
  padding: var(--space-2) var(--space-3);
  border: 1px solid var(--red);
  border-radius: var(--radius-large);
  background: var(--red-wash);
  font-size: 15px;
  overflow-wrap: anywhere;
}
</style>
