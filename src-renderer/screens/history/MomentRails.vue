<script setup lang="ts">
import type { Viewpoint } from '@shared/ledger/input/fields'
import PendingRail from '../table/rails/PendingRail.vue'
import PartyRail from '../table/rails/PartyRail.vue'
import { provideMoment } from '@renderer/host/table'

/** The party and what is open and owed, as they stood at one moment, for either side of a page. Nothing in them can be pressed to write. */
const { viewpoint } = defineProps<{ viewpoint: Viewpoint; past: boolean }>()

provideMoment(() => viewpoint)
</script>

<template>
  <PartyRail class="party" :class="{ past }" />
  <PendingRail class="pending" :class="{ past }" />
</template>

<style scoped>
.party {
  grid-area: 1 / 1;
}
.pending {
  grid-area: 1 / 3;
}
.past {
  --hatch: color-mix(in srgb, var(--accent) 11%, transparent);
  background: repeating-linear-gradient(-45deg, transparent 0 9px, var(--hatch) 9px 11px);
}
.past > :deep(.head) {
  margin-inline: calc(-1 * var(--rail-padding));
  padding-inline: var(--rail-padding);
  box-shadow: inset 0 3px var(--accent);
}
</style>
