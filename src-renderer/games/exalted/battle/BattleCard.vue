<script setup lang="ts">
import type { SorcererView } from '@shared/games/exalted/game'
import { motePools, type MotePool } from '@shared/games/exalted/motes/exalts'
import PoolLine from '@renderer/components/pools/PoolLine.vue'
import HealthTrack from '@renderer/components/health/HealthTrack.vue'

/** What is under an Exalt's name, in two lines, or a battle group's in one. */
const { character } = defineProps<{ character: SorcererView }>()

function share(pool: MotePool, motes = 0): string {
  return `${Math.max(0, Math.min(100, (100 * motes) / (character.motes?.[pool].size || 1)))}%`
}
</script>

<template>
  <div class="body">
    <div class="row first">
      <HealthTrack class="health" :class="{ wounds: !character.sheet.group }" :character layout="card" />
      <PoolLine v-if="!character.sheet.group" :character pool="willpower" />
    </div>
    <div v-if="character.motes" class="motes">
      <div
        v-for="pool in motePools"
        :key="pool"
        :title="character.motes[pool].committed ? `${character.motes[pool].committed} committed` : undefined"
      >
        <PoolLine :character :pool>
          <span v-if="character.motes[pool].committed" class="committed-figure">{{
            character.motes[pool].committed
          }}</span>
        </PoolLine>
        <span class="bar" aria-hidden="true"
          ><i class="held" :style="{ width: share(pool, character[pool]) }" /><i
            v-if="character.motes[pool].committed"
            class="committed"
            :style="{ width: share(pool, character.motes[pool].committed) }"
        /></span>
      </div>
    </div>
    <small v-if="character.reeling" class="red clip">Loses a turn of shaping</small>
  </div>
</template>

<style scoped>
.body {
  --overhang: 18px;
  font-size: var(--text-small);
}
.first {
  gap: var(--space-1);
}
.health {
  flex: 1;
}
/* The penalty stays by its boxes, or it would read as Willpower's. */
.first > .wounds {
  justify-content: start;
}
.motes {
  display: grid;
  grid-template-columns: 9fr 11fr;
  column-gap: var(--space-3);
  margin-block: -2px 3px;
}
.motes > div {
  min-width: 0;
}
.committed-figure {
  margin-left: 4px;
  padding: 0 3px;
  border-radius: 2px;
  box-shadow: inset 0 0 0 1px var(--edge);
  color: var(--ink-soft);
  font-size: 12px;
}
.bar {
  display: flex;
  height: 4px;
  margin-top: -1px;
  border-radius: 2px;
  background: var(--rule-strong);
}
.held {
  border-radius: inherit;
  background: var(--accent);
}
.committed {
  margin-left: auto;
  background: var(--leaf);
  box-shadow: inset 0 0 0 1px var(--ink-soft);
}
</style>
