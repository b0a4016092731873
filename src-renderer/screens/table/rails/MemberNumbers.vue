<script setup lang="ts">
import PoolLine from '@renderer/components/pools/PoolLine.vue'
import { gameUi } from '@renderer/games/registry'
import type { CharacterView } from '@shared/table/base/characters/character-view'

/** What her game shows of her, and then the table's own counters. */
defineProps<{ character: CharacterView; compact?: boolean }>()
</script>

<template>
  <component :is="gameUi(character.game)?.Member" :character :compact />
  <PoolLine
    v-for="gauge in character.gauges.filter(({ own }) => own)"
    :key="gauge.name"
    :character
    :pool="gauge.name"
    :boxes="gauge.max !== undefined"
  />
</template>
