<script setup lang="ts">
import { listed } from '@shared/ledger/wording/words'
import { useTraitsToAdd } from './traits-to-add'
import { useActions } from '@renderer/components/entries/actions'
import DotsInput from '@renderer/components/fields/DotsInput.vue'
import { diceInHand } from '@renderer/shell/input/focus'
import type { CharacterView } from '@shared/table/base/characters/character-view'
import type { RollForecast } from '@shared/table/base/rolls/plain/roll-forecast'

/** Puts on a sheet the traits that a roll names and the sheet lacks. */
const { character, forecast, secret } = defineProps<{
  character: CharacterView
  forecast: RollForecast
  secret?: boolean
}>()

const actions = useActions()
const { offered, ratingOf, rate, traits } = useTraitsToAdd(() => forecast, 1)

function add(): void {
  diceInHand()?.focus()
  void actions.perform({
    type: 'character.edit',
    character: character.id,
    sheet: { traits: traits() },
    secret,
  })
}
</script>

<template>
  <div
    class="callout missing row wrap"
    role="group"
    aria-label="Missing traits"
    @keydown.enter.capture.stop.prevent="add"
  >
    <b role="status">{{ character.name }}’s sheet lacks {{ listed(forecast.missing) }}.</b>
    <span v-for="(name, index) in offered" :key="name" class="option" :class="{ push: index === 0 }">
      {{ name }}
      <DotsInput :label="name" :model-value="ratingOf(name)" @update:model-value="rate(name, $event)" />
    </span>
    <button type="button" class="button" @click="add">Add to the sheet</button>
  </div>
</template>

<style scoped>
.missing {
  gap: var(--space-1) var(--space-3);
  margin-top: var(--space-2);
  padding-block: 4px;
}
</style>
