<script setup lang="ts">
import { union } from 'es-toolkit'
import { computed } from 'vue'
import type { HeroView } from '@shared/games/mastery/game'
import { ratingText } from '@shared/games/mastery/ratings/scale'
import type { SideDraft } from '@shared/games/mastery/contests/side'
import { abilityPriceAp, activeKinds, fallbacks, type Fallback } from '@shared/games/mastery/vocabulary'
import TextField from '@renderer/components/fields/TextField.vue'
import RatingField from '../RatingField.vue'
import { basedOn } from './sides'

const side = defineModel<SideDraft>({ required: true })
const { hero } = defineProps<{ hero?: HeroView }>()

const traits = computed(() => {
  const { ratings = {}, items = {} } = hero?.sheet ?? {}
  const offered = new Map([
    ...Object.entries(items)
      .filter(([, { kind }]) => activeKinds.includes(kind))
      .map(([name, { bonus }]) => [name, `${name} +${bonus}`] as const),
    ...Object.entries(ratings).map(([name, rating]) => [name, `${name} ${ratingText(rating)}`] as const),
  ])
  const names = union(Object.keys(ratings), [
    ...offered.keys(),
    ...(side.value.trait ? [side.value.trait] : []),
  ])
  return names.map((name) => [name, offered.get(name) ?? name])
})
const sphere = computed(() => hero?.sheet.spheres[side.value.trait ?? ''])

// The options' values carry a prefix, because a trait may be called anything.
const base = computed({
  get: () => (side.value.trait ? `trait:${side.value.trait}` : (side.value.fallback ?? 'typed')),
  set(chosen: string) {
    const cleared = { base: undefined, trait: undefined, fallback: undefined, ability: undefined }
    Object.assign(side.value, cleared, { buyAbility: false, missingAbility: false })
    if (chosen.startsWith('trait:')) {
      const trait = chosen.slice('trait:'.length)
      side.value.augmentWith &&= side.value.augmentWith.filter((name) => name !== trait)
      side.value.items &&= side.value.items.filter((name) => name !== trait)
      Object.assign(side.value, basedOn(hero, trait))
    } else if (chosen === 'typed') side.value.base = 15
    else side.value.fallback = chosen as Fallback
  },
})

const ability = computed({
  get: () => (side.value.buyAbility ? 'buy' : side.value.ability ? `has:${side.value.ability}` : 'none'),
  set(chosen: string) {
    const name = chosen.startsWith('has:') ? chosen.slice('has:'.length) : undefined
    Object.assign(side.value, { ability: name, buyAbility: chosen === 'buy', missingAbility: false })
  },
})
</script>

<template>
  <select v-model="base" class="field" aria-label="Base">
    <option v-for="[name, label] in traits" :key="name" :value="`trait:${name}`">{{ label }}</option>
    <option value="typed">Rating</option>
    <option v-for="({ label, rating }, key) in fallbacks" :key :value="key">
      {{ label }}: {{ ratingText(rating) }}
    </option>
  </select>
  <RatingField v-if="base === 'typed'" v-model="side.base" label="Base rating" />
  <select
    v-else-if="sphere?.kind === 'ability' || side.ability"
    v-model="ability"
    class="field"
    aria-label="Ability"
  >
    <option v-for="name in sphere?.abilities" :key="name" :value="`has:${name}`">{{ name }}</option>
    <option value="none">No ability fits</option>
    <option value="buy">Buy one, {{ abilityPriceAp }} AP</option>
  </select>
  <TextField
    v-if="side.buyAbility"
    v-model="side.ability"
    aria-label="New ability"
    placeholder="the new ability"
  />
</template>
