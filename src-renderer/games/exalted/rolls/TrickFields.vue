<script setup lang="ts">
import { computed } from 'vue'
import { trickWords } from '@shared/games/exalted/dice/trick-words'
import type { Tricks } from '@shared/games/exalted/dice/trick-fields'
import PopoverPanel from '@renderer/components/layout/PopoverPanel.vue'
import TrickRows from './TrickRows.vue'

/** A stunt, and what Charms do to the dice. */
const roll = defineModel<Tricks>({ required: true })

const inUse = computed(() => trickWords({ ...roll.value, stunt: undefined }).join('; '))
</script>

<template>
  <select v-model="roll.stunt" class="field option lesser" aria-label="Stunt">
    <option :value="roll.stunt === 0 ? 0 : undefined">No stunt</option>
    <option v-for="level in 3" :key="level" :value="level">Stunt {{ level }}</option>
  </select>
  <PopoverPanel label="Dice tricks" game="exalted">
    <template #trigger>
      <button type="button" class="link clip tricks" :title="inUse || undefined">
        {{ inUse ? `Tricks: ${inUse}` : 'Tricks' }}
      </button>
    </template>
    <TrickRows :model-value="roll" />
  </PopoverPanel>
</template>

<style scoped>
.tricks {
  max-width: 200px;
}
</style>
