<script setup lang="ts">
import { either } from '@shared/ledger/wording/words'
import type { CharacterView } from '@shared/table/base/characters/character-view'
import type { RollForecast } from '@shared/table/base/rolls/plain/roll-forecast'
import NumberTile from '@renderer/players/controls/NumberTile.vue'
import { usePlay } from '@renderer/players/phone/play'
import WriteButton from '@renderer/players/phone/WriteButton.vue'
import { useTraitsToAdd } from '../traits-to-add'

/** Says which traits a roll names and her sheet lacks, and adds them if she may edit it. */
const { character, forecast } = defineProps<{
  character: CharacterView
  forecast?: Pick<RollForecast, 'missing' | 'untrained'>
}>()

const { may, perform } = usePlay()
const { offered, ratingOf, rate, traits } = useTraitsToAdd(() => forecast, 2)

function add(): void {
  perform({ type: 'character.edit', character: character.id, sheet: { traits: traits() } })
}
</script>

<template>
  <template v-if="forecast?.missing.length">
    <p>{{ character.name }}’s sheet has no {{ either(forecast.missing) }}.</p>
    <p v-if="may.edit" class="tiles">
      <NumberTile
        v-for="trait in offered"
        :key="trait"
        :model-value="ratingOf(trait)"
        :label="trait"
        :to="10"
        @update:model-value="rate(trait, $event)"
      />
      <WriteButton @click="add">{{ offered.length > 1 ? 'Add them' : 'Add it' }}</WriteButton>
    </p>
  </template>
</template>
