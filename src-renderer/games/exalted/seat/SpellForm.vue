<script setup lang="ts">
import { computed, useId } from 'vue'
import { circleNames, circles } from '@shared/games/exalted/circles'
import TitleChips from '@renderer/components/fields/TitleChips.vue'
import type { Changes, Draft } from '@renderer/drafts/draft'
import PickTile from '@renderer/players/controls/PickTile.vue'
import TypedTile from '@renderer/players/controls/TypedTile.vue'
import { table } from '@renderer/players/link/table'
import FormFrame from '@renderer/players/phone/forms/FormFrame.vue'
import PendingCard from '@renderer/players/phone/PendingCard.vue'
import WriteButton from '@renderer/players/phone/WriteButton.vue'
import { spellInHand, useSpellPlan } from '../spells/forecasts'
import SorceryFigures from '../spells/SorceryFigures.vue'
import SorceryFrame from './SorceryFrame.vue'

const draft = defineModel<Draft<'spell.begin', 'character' | 'name' | 'roll'>>({ required: true })
const emit = defineEmits<{ send: [changes?: Changes<'spell.begin'>] }>()

const names = useId()
const { spells, forecast, problem, known, isRitual, completeName } = useSpellPlan(draft)
const circle = computed({
  get: () => circles.find((one) => one === draft.value.circle),
  set: (chosen) => (draft.value.circle = chosen),
})
const circleOptions = computed(() => [
  [undefined, known.value.circle ? circleNames[known.value.circle] : 'Choose'] as const,
  ...circles.filter((one) => one !== known.value.circle).map((one) => [one, circleNames[one]] as const),
])
const inHand = computed(() => spellInHand(table.value, draft.value.character))
</script>

<template>
  <div class="stack naming">
    <ul v-if="inHand && !draft.name" aria-label="Being shaped">
      <PendingCard :item="inHand" />
    </ul>
    <input
      v-model="draft.name"
      class="field story"
      aria-label="Spell"
      placeholder="the spell"
      :list="names"
      @change="completeName"
    />
    <datalist :id="names">
      <option v-for="{ name } in spells" :key="name" :value="name" />
    </datalist>
  </div>
  <FormFrame v-if="!draft.name.trim()">
    <p class="chips">
      <TitleChips :titled="spells?.filter(({ known }) => known) ?? []" @choose="draft.name = $event.name" />
    </p>
  </FormFrame>
  <FormFrame v-else-if="isRitual" :cautions="forecast?.cautions">
    <p>This is a Ritual. It takes time in place of motes, and the Storyteller completes it.</p>
    <template #foot>
      <WriteButton class="primary" @click="emit('send', { roll: undefined })">Begin the Ritual</WriteButton>
    </template>
  </FormFrame>
  <SorceryFrame
    v-else
    :model-value="draft.roll"
    :forecast
    verb="Shape"
    :caution="problem?.message"
    @send="emit('send')"
  >
    <template #first>
      <div class="tiles">
        <TypedTile v-model="draft.motes" label="Motes" :placeholder="known.motes ?? '?'" />
        <TypedTile v-model="draft.willpower" label="Willpower cost" :placeholder="known.willpower ?? 0" />
        <PickTile v-model="circle" label="Circle" :options="circleOptions" />
      </div>
    </template>
    <SorceryFigures :forecast />
  </SorceryFrame>
</template>

<style scoped>
.naming {
  flex: none;
  padding: var(--space-2) var(--space-4) 0;
}
</style>
