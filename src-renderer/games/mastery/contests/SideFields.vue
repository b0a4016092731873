<script setup lang="ts">
import { computed, ref } from 'vue'
import type { SideForecast } from '@shared/games/mastery/odds/contest-forecast'
import { ratingText } from '@shared/games/mastery/ratings/scale'
import type { SideDraft } from '@shared/games/mastery/contests/side'
import SelectField from '@renderer/components/fields/SelectField.vue'
import TextField from '@renderer/components/fields/TextField.vue'
import PopoverPanel from '@renderer/components/layout/PopoverPanel.vue'
import ReckonedFigure from '@renderer/components/figures/ReckonedFigure.vue'
import SumList from '@renderer/components/figures/SumList.vue'
import { useMoment } from '@renderer/host/table'
import { everyoneAt } from '@renderer/components/characters/lookup'
import RatingField from '../RatingField.vue'
import BumpLadder from './BumpLadder.vue'
import RelevantDamage from './RelevantDamage.vue'
import SheetPicks from './SheetPicks.vue'
import { useSideChoices } from './side-choices'
import { heroesAt, sideFor } from './sides'
import TypedNumbers from './TypedNumbers.vue'

const side = defineModel<SideDraft>({ required: true })
const { correcting } = defineProps<{
  label: string
  opponent?: string
  forecast?: SideForecast
  correcting?: boolean
}>()

const { table, bringIn } = useMoment()
const heroes = computed(() => heroesAt(table.value))
const offered = computed(() => everyoneAt(table.value).filter(({ game }) => game === 'mastery'))
const hero = computed(() => heroes.value.find(({ id }) => id === side.value.character))
const { base, bases, ability, abilities, callOn } = useSideChoices(side, () => hero.value)
const virtues = computed(() => hero.value?.sheet.virtues ?? {})
/** A recorded last stand was confirmed when it was rolled. */
const confirmed = ref(correcting && Boolean(side.value.virtueName ?? side.value.virtue))

async function chooseHero({ target }: Event): Promise<void> {
  const { value } = target as HTMLSelectElement
  await bringIn(value)
  const chosen = heroes.value.find(({ id }) => id === value)
  side.value = sideFor(chosen, side.value)
}
</script>

<template>
  <div class="side" role="group" :aria-label="label">
    <div class="part">
      <div class="row wrap choices">
        <select class="field hero" aria-label="Hero" :value="side.character ?? ''" @change="chooseHero">
          <option value="">No sheet</option>
          <option v-for="{ id, name } in offered" :key="id" :value="id">{{ name }}</option>
        </select>
        <SelectField v-model="base" label="Base" :options="bases" />
        <RatingField v-if="base === 'typed'" v-model="side.base" label="Base rating" />
        <SelectField v-else-if="abilities.length" v-model="ability" label="Ability" :options="abilities" />
        <TextField
          v-if="side.buyAbility"
          v-model="side.ability"
          aria-label="New ability"
          placeholder="the new ability"
        />
        <select
          v-if="Object.keys(virtues).length || side.virtueName"
          class="field"
          aria-label="Virtue"
          :value="side.virtueName ?? ''"
          @change="callOn(($event.target as HTMLSelectElement).value || undefined)"
        >
          <option value="">No virtue</option>
          <option v-for="({ value, onTable }, name) in virtues" :key="name" :value="name">
            {{ name }} {{ value }}{{ onTable ? '' : ', played now' }}
          </option>
        </select>
      </div>
      <TextField
        v-if="side.virtueName || side.virtue"
        v-model="side.virtueStory"
        aria-label="How the virtue comes into play"
        placeholder="How does the virtue come into play?"
      />
    </div>
    <div class="part">
      <ReckonedFigure :label="forecast?.who ?? 'Rating'" :figure="forecast && ratingText(forecast.rating)">
        <template #control>
          <PopoverPanel label="Bonuses, situation and damage" game="mastery">
            <template #trigger>
              <button type="button" class="link push" aria-label="Add bonuses, situation or damage">
                + Add
              </button>
            </template>
            <div class="additions">
              <SheetPicks v-model="side" :hero :heroes :opponent />
              <div>
                <p class="label">By the numbers</p>
                <TextField
                  v-if="!side.character"
                  v-model="side.name"
                  class="called"
                  aria-label="Name of this side"
                  placeholder="A name for this side"
                />
                <TypedNumbers v-model="side" />
              </div>
            </div>
          </PopoverPanel>
        </template>
        <SumList :terms="forecast?.terms ?? []" />
      </ReckonedFigure>
      <RelevantDamage v-model="side" :hero />
      <small v-for="reminder in forecast?.reminders" :key="reminder">{{ reminder }}</small>
      <label v-if="forecast?.lastStand" class="option confirm">
        <input v-model="confirmed" type="checkbox" required /> Dying, yet the virtue counts in full
      </label>
      <BumpLadder v-if="forecast?.settled" :settled="forecast.settled" />
    </div>
  </div>
</template>

<style scoped>
/* The sides share their two rows, so the ratings stay level however the pickers wrap */
.side {
  display: grid;
  grid-row: span 2;
  grid-template: subgrid / minmax(0, 1fr);
}
.part {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: var(--space-1);
}
.choices {
  gap: 0 6px;
}
.hero {
  font-weight: 650;
}
.additions {
  display: flex;
  gap: var(--space-5);
}
.called {
  width: 100%;
}
.confirm {
  white-space: normal;
}
</style>
