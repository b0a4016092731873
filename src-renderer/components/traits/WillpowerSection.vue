<script setup lang="ts">
import { computed } from 'vue'
import type { TraitSheet } from '@shared/table/base/traits/trait-fields'
import type { CharacterView } from '@shared/table/base/characters/character-view'
import PoolChart from '../pools/PoolChart.vue'
import PoolLine from '../pools/PoolLine.vue'
import { useSheetTraits } from './sheet-traits'
import TraitLine from './TraitLine.vue'

const sheet = defineModel<Partial<TraitSheet>>({ required: true })
const { character } = defineProps<{ character: CharacterView; editing?: boolean }>()

const { named, rate } = useSheetTraits(() => character.game, sheet)
const trait = computed(() => named('Willpower'))
</script>

<template>
  <div>
    <h3 class="rubric">Willpower</h3>
    <TraitLine v-if="trait" :trait :editing large @rate="rate(trait, $event)" />
    <PoolLine :character pool="willpower" short="Left" boxes />
    <PoolChart :character pool="willpower" />
  </div>
</template>
