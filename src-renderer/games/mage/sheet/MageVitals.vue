<script setup lang="ts">
import { computed } from 'vue'
import { isAwakened } from '@shared/games/mage/beings'
import type { MageView } from '@shared/games/mage/game'
import type { MageSheet } from '@shared/games/mage/sheet'
import { counted } from '@shared/ledger/wording/words'
import ComposeLink from '@renderer/components/entries/ComposeLink.vue'
import PoolChart from '@renderer/components/pools/PoolChart.vue'
import PoolLine from '@renderer/components/pools/PoolLine.vue'
import NumberStepper from '@renderer/components/fields/NumberStepper.vue'
import { useSheetTraits } from '@renderer/components/traits/sheet-traits'
import TraitLine from '@renderer/components/traits/TraitLine.vue'
import WillpowerSection from '@renderer/components/traits/WillpowerSection.vue'
import BeingChoice from './BeingChoice.vue'
import PoolWheel from './PoolWheel.vue'

const sheet = defineModel<MageSheet>({ required: true })
const { character } = defineProps<{ character: MageView; editing?: boolean }>()

const { named, rate } = useSheetTraits(() => 'mage', sheet)
const arete = computed(() => named('Arete'))
const isMage = computed(() => isAwakened(character.sheet))
const pools = computed(() =>
  character.gauges.filter(({ name }) => name === 'quintessence' || name === 'paradox'),
)
const notes = computed(() =>
  [
    sheet.value.permanentParadox > 0 && `${sheet.value.permanentParadox} permanent Paradox`,
    character.bleedsIn && `Paradox bleeds in ${counted(character.bleedsIn, 'day')}`,
    (character.backlash === 'owed' || character.backlash === 'delayed') && `Backlash ${character.backlash}`,
  ].filter(Boolean),
)
</script>

<template>
  <div>
    <BeingChoice v-if="editing" v-model="sheet" class="being" />
    <template v-if="arete">
      <h3 class="rubric">
        <span class="clip">{{ arete.name }}</span>
      </h3>
      <TraitLine :trait="arete" :editing large @rate="rate(arete, $event)" />
    </template>
    <WillpowerSection v-model="sheet" :character :editing />
    <h3 v-if="pools.length > 0" class="rubric">{{ pools.map(({ label }) => label).join(' and ') }}</h3>
    <div :class="{ pools: isMage }">
      <PoolWheel v-if="isMage" :quintessence="character.quintessence" :paradox="character.paradox" />
      <div class="accent">
        <template v-for="{ name: pool } in pools" :key="pool">
          <PoolLine :character :pool />
          <PoolChart :character :pool />
        </template>
      </div>
    </div>
    <p v-if="editing && isMage" class="option">
      <NumberStepper v-model="sheet.permanentParadox" label="Permanent Paradox" placeholder="0" /> permanent
      Paradox
    </p>
    <small v-else>{{ notes.join(' · ') }}</small>
    <p v-if="character.paradox > 0" class="sheet-links">
      <ComposeLink :call="{ type: 'backlash.roll', character: character.id }">Call a backlash</ComposeLink>
    </p>
  </div>
</template>

<style scoped>
.being {
  margin-top: var(--space-4);
}
.pools {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
  gap: var(--space-3);
  margin-block: var(--space-2) var(--space-1);
}
.pools .wheel {
  --desk: var(--page);
  width: 96px;
  height: 96px;
}
@media screen and (max-width: 1180px) {
  .pools .wheel {
    width: 68px;
    height: 68px;
  }
}
</style>
