<script setup lang="ts">
import { computed } from 'vue'
import type { MageView } from '@shared/games/mage/game'
import type { MageSheet } from '@shared/games/mage/sheet'
import { counted } from '@shared/ledger/wording/words'
import PoolChart from '@renderer/components/cards/PoolChart.vue'
import PoolLine from '@renderer/components/cards/PoolLine.vue'
import NumberStepper from '@renderer/components/fields/NumberStepper.vue'
import { useSheetTraits } from '@renderer/components/traits/sheet-traits'
import TraitLine from '@renderer/components/traits/TraitLine.vue'
import WillpowerSection from '@renderer/components/traits/WillpowerSection.vue'
import PoolWheel from './PoolWheel.vue'

const sheet = defineModel<MageSheet>({ required: true })
const { character } = defineProps<{ character: MageView; editing?: boolean }>()

const { named, rate } = useSheetTraits(() => 'mage', sheet)
const arete = computed(() => named('Arete'))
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
    <template v-if="arete">
      <h3 class="rubric">
        <span class="clip">{{ arete.name }}</span>
      </h3>
      <TraitLine :trait="arete" :editing large @rate="rate(arete, $event)" />
    </template>
    <WillpowerSection v-model="sheet" :character :editing />
    <h3 class="rubric">Quintessence and Paradox</h3>
    <div class="pools">
      <PoolWheel :quintessence="character.quintessence" :paradox="character.paradox" />
      <div class="accent">
        <template v-for="pool in ['quintessence', 'paradox']" :key="pool">
          <PoolLine :character :pool />
          <PoolChart :character :pool />
        </template>
      </div>
    </div>
    <p v-if="editing" class="option">
      <NumberStepper v-model="sheet.permanentParadox" label="Permanent Paradox" placeholder="0" /> permanent
      Paradox
    </p>
    <small v-else>{{ notes.join(' · ') }}</small>
  </div>
</template>

<style scoped>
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
