<script setup lang="ts">
import { xor } from 'es-toolkit'
import { computed } from 'vue'
import { signed } from '@shared/ledger/wording/words'
import type { SideDraft } from '@shared/games/mastery/contests/side'
import type { HeroView } from '@shared/games/mastery/game'
import { ratingText } from '@shared/games/mastery/ratings/scale'
import { levels } from '@shared/games/mastery/vocabulary'
import StoryField from '@renderer/components/fields/StoryField.vue'
import ChipToggle from '@renderer/players/controls/ChipToggle.vue'

/** What a hero brings from her sheet, beside her base. */
const side = defineModel<SideDraft>({ required: true })
const { hero } = defineProps<{ hero: HeroView }>()

const groups = computed(() => {
  const { ratings, items } = hero.sheet
  const offered = [
    [
      'augmentWith',
      'Augment with',
      Object.entries(ratings).map(([key, rating]) => [key, key, ratingText(rating)] as const),
    ],
    ['items', 'Bonuses', Object.entries(items).map(([key, { bonus }]) => [key, key, signed(bonus)] as const)],
    [
      'wounds',
      'Damage that counts',
      hero.damage.map(({ id, label, level }) => [id, label, levels[level]] as const),
    ],
  ] as const
  return offered
    .map(([field, legend, picks]) => ({
      field,
      legend,
      picks: picks.filter(([key]) => key !== side.value.trait),
    }))
    .filter(({ picks }) => picks.length > 0)
})
const needsRitual = computed(() =>
  side.value.augmentWith?.some((name) => hero.sheet.spheres[name]?.kind === 'ritual'),
)

function callOn(virtue: string, on?: boolean): void {
  side.value.virtueName = on ? virtue : undefined
  side.value.playVirtue = on && !hero.sheet.virtues[virtue]?.onTable
  side.value.virtueStory = undefined
}
</script>

<template>
  <template v-for="{ field, legend, picks } in groups" :key="field">
    <p class="label" aria-hidden="true">{{ legend }}</p>
    <p class="chips" role="group" :aria-label="legend">
      <ChipToggle
        v-for="[key, label, amount] in picks"
        :key
        :model-value="side[field]?.includes(key)"
        @update:model-value="side[field] = xor(side[field] ?? [], [key])"
      >
        <span class="clip">{{ label }}</span> <small>{{ amount }}</small>
      </ChipToggle>
      <ChipToggle v-if="field === 'augmentWith' && needsRitual" v-model="side.ritual"
        >The ritual is performed</ChipToggle
      >
    </p>
  </template>
  <template v-if="Object.keys(hero.sheet.virtues).length">
    <p class="label" aria-hidden="true">A virtue</p>
    <p class="chips" role="group" aria-label="A virtue">
      <ChipToggle
        v-for="({ value }, name) in hero.sheet.virtues"
        :key="name"
        :model-value="side.virtueName === name"
        @update:model-value="callOn(name, $event)"
      >
        <span class="clip">{{ name }}</span> <small>{{ value }}</small>
      </ChipToggle>
    </p>
    <StoryField
      v-if="side.virtueName"
      v-model="side.virtueStory"
      label="How the virtue comes into play"
      placeholder="how it comes into play"
      optional
    />
  </template>
</template>
