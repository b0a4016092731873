<script setup lang="ts">
import type { HeroView } from '@shared/games/mastery/game'
import { ratingText } from '@shared/games/mastery/ratings/scale'
import PoolLine from '@renderer/components/pools/PoolLine.vue'
import DamageList from './DamageList.vue'
import VirtueList from './VirtueList.vue'

defineProps<{ character: HeroView; compact?: boolean }>()
</script>

<template>
  <div>
    <p class="ratings" :class="{ clip: compact }">
      <span v-for="(rating, name) in character.sheet.ratings" :key="name"
        >{{ name }}&nbsp;<b>{{ ratingText(rating) }}</b
        >{{ ' ' }}</span
      >
    </p>
    <VirtueList :character :compact />
    <PoolLine v-if="!character.npc || character.ap !== 0" :character pool="ap" />
    <PoolLine :character pool="willpower" />
    <DamageList :character />
  </div>
</template>

<style scoped>
.ratings {
  margin-block: 3px;
  color: var(--ink-soft);
  font-size: var(--text-small);
  overflow-wrap: anywhere;
}
.ratings span {
  margin-right: 7px;
}
.ratings:not(.clip) span {
  display: inline-block;
}
b {
  color: var(--ink);
}
</style>
