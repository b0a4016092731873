<script setup lang="ts">
import { counted } from '@shared/ledger/wording/words'
import { describeSpirit, isAwakened } from '@shared/games/mage/beings'
import type { MageView } from '@shared/games/mage/game'
import { sphereLevels, sphereName } from '@shared/games/mage/spheres'
import MarkRow from '@renderer/components/figures/MarkRow.vue'
import PoolLine from '@renderer/components/pools/PoolLine.vue'
import PoolWheel from './PoolWheel.vue'

defineProps<{ character: MageView; compact?: boolean }>()

const backlashes = {
  none: '',
  optional: 'Backlash, if you call it',
  owed: 'Backlash owed',
  delayed: 'Backlash delayed',
}
</script>

<template>
  <div :class="{ compact }">
    <p v-if="!compact && isAwakened(character.sheet)" class="traits">
      <span v-for="[sphere, level] in sphereLevels(character.sheet.spheres)" :key="sphere"
        >{{ sphereName(sphere, character.sheet.names) }} <MarkRow shape="dots" :n="level"
      /></span>
    </p>
    <p v-else-if="!compact && character.sheet.being === 'spirit'" class="traits">
      {{ describeSpirit(character.sheet).join(' · ') }}
    </p>
    <PoolLine class="willpower" :character pool="willpower" boxes />
    <div class="pools">
      <PoolWheel
        v-if="!compact && isAwakened(character.sheet)"
        :quintessence="character.quintessence"
        :paradox="character.paradox"
      />
      <div class="numbers">
        <PoolLine class="accent" :character pool="quintessence" :short="compact ? 'Quint.' : undefined" />
        <PoolLine :character pool="paradox" />
        <small v-if="character.backlash !== 'none'" class="backlash">{{
          backlashes[character.backlash]
        }}</small>
        <small v-else-if="!compact && character.bleedsIn" class="note"
          >Next bleed in {{ counted(character.bleedsIn, 'day') }}</small
        >
        <small v-else-if="character.outlook" class="note">{{ character.outlook }}</small>
        <small v-if="character.sheet.permanentParadox > 0" class="note"
          >{{ character.sheet.permanentParadox }} permanent Paradox</small
        >
        <small v-if="character.antiMagick > 0" class="note"
          >Anti-magick: next roll +{{ character.antiMagick }}</small
        >
      </div>
    </div>
    <small
      v-for="{ id, text } in character.afflictions"
      :key="id"
      class="note affliction red clip"
      :title="text"
      >{{ text }}</small
    >
  </div>
</template>

<style scoped>
.traits {
  display: flex;
  flex-wrap: wrap;
  gap: 0 10px;
  margin-top: 3px;
  color: var(--ink-soft);
  font-size: var(--text-small);
}
.willpower {
  margin-block: 4px;
}
.pools {
  display: flex;
  align-items: center;
  gap: var(--space-3);
}
.numbers {
  flex: 1;
  min-width: 0;
}
.note,
.backlash {
  display: block;
  grid-column: 1 / -1;
}
.backlash {
  color: var(--red);
  font-weight: 600;
}
.affliction {
  margin-top: var(--space-1);
}
.compact .willpower {
  margin: 0;
}
.compact .numbers {
  display: grid;
  grid-template-columns: 1fr 1fr;
  column-gap: var(--space-5);
}
@media (max-width: 1180px) {
  .wheel {
    display: none;
  }
  .willpower {
    margin-bottom: 0;
  }
}
</style>
