<script setup lang="ts">
import { signed } from '@shared/ledger/wording/words'
import type { HeroView } from '@shared/games/mastery/game'
import { ratingText } from '@shared/games/mastery/ratings/scale'
import { itemKinds, levels } from '@shared/games/mastery/vocabulary'
import { usePlay } from '@renderer/players/phone/play'
import { basedOn, newSide } from '../contests/sides'

const { character } = defineProps<{ character: HeroView }>()

const { prepare } = usePlay()

function contestWith(trait: string): void {
  const side = { character: character.id, ...basedOn(character, trait) }
  prepare(character.id, { type: 'contest.roll', sides: [side, newSide()] })
}
</script>

<template>
  <p v-for="{ id, label, level } in character.damage" :key="id">
    <b>{{ levels[level] }}:</b> {{ label }}
  </p>
  <h2 class="label">Ratings · tap one for a contest</h2>
  <div class="tiles">
    <button
      v-for="(rating, trait) in character.sheet.ratings"
      :key="trait"
      type="button"
      class="tile"
      @click="contestWith(trait)"
    >
      {{ trait }} <b>{{ ratingText(rating) }}</b>
    </button>
  </div>
  <h2 v-if="Object.keys({ ...character.sheet.items, ...character.sheet.virtues }).length" class="label">
    Bonuses and virtues
  </h2>
  <ul class="sum">
    <li v-for="({ kind, bonus }, name) in character.sheet.items" :key="name">
      <span class="clip">{{ name }}, {{ itemKinds[kind] }}</span> <b>{{ signed(bonus) }}</b>
    </li>
    <li v-for="({ value, onTable }, name) in character.sheet.virtues" :key="name">
      <span class="clip">{{ name }}, a virtue{{ onTable ? ' on the table' : '' }}</span> <b>{{ value }}</b>
    </li>
  </ul>
</template>

<style scoped>
.tile b {
  font-family: var(--sans);
}
</style>
