<script setup lang="ts">
import { computed, reactive } from 'vue'
import type { SideDraft } from '@shared/games/mastery/contests/side'
import type { HeroView } from '@shared/games/mastery/game'
import { ratingText, sidesOfDie } from '@shared/games/mastery/ratings/scale'
import StoryField from '@renderer/components/fields/StoryField.vue'
import ReckonedFigure from '@renderer/components/figures/ReckonedFigure.vue'
import SumList from '@renderer/components/figures/SumList.vue'
import NumberTile from '@renderer/players/controls/NumberTile.vue'
import PickTile from '@renderer/players/controls/PickTile.vue'
import FormFrame from '@renderer/players/phone/forms/FormFrame.vue'
import ThrowPad from '@renderer/players/phone/forms/ThrowPad.vue'
import { useContest, type ContestDraft } from '../contests/contest-draft'
import ContestOdds from '../contests/ContestOdds.vue'
import { useSideChoices } from '../contests/side-choices'
import SideHelpers from './SideHelpers.vue'
import SidePicks from './SidePicks.vue'

const draft = defineModel<ContestDraft>({ required: true })
const { character } = defineProps<{ character: HeroView }>()
const emit = defineEmits<{ send: [] }>()

const { forecast, problem, faces } = useContest(draft)
const side = computed((): SideDraft => draft.value.sides[0] ?? {})
const { base, bases, ability, abilities } = useSideChoices(side, () => character)
/** 0 stands for a roll that nothing resists. */
const resistance = computed({
  get: () => Number(draft.value.sides[1]?.base ?? 0),
  set(rating = 0) {
    const { sides } = draft.value
    sides.splice(1, 1, ...(rating > 0 ? [{ ...sides[1], base: rating }] : []))
  },
})
const thrown = reactive({ dice: faces })
</script>

<template>
  <FormFrame :cautions="[problem?.message, ...(forecast?.sides[0]?.reminders ?? [])]">
    <StoryField v-model="draft.label" label="What is at stake" placeholder="what is at stake" optional />
    <div :class="abilities.length ? 'halves' : 'one-row'" class="tiles">
      <PickTile v-model="base" label="Base" :options="bases.filter(([value]) => value !== 'typed')" />
      <NumberTile
        v-model="resistance"
        label="Resistance"
        :to="100"
        :words="(n) => (n ? ratingText(n) : 'None')"
      />
      <PickTile v-if="abilities.length" v-model="ability" label="Ability" :options="abilities" />
      <NumberTile v-model="side.situation" label="Situation" :from="-20" :to="20" />
    </div>
    <StoryField
      v-if="side.buyAbility"
      v-model="side.ability"
      label="New ability"
      placeholder="the new ability"
      optional
    />
    <SidePicks :model-value="side" :hero="character" />
    <SideHelpers :model-value="side" :hero="character" />
    <div v-if="forecast?.sides[0]" class="reckoning">
      <ReckonedFigure label="Rating" :figure="ratingText(forecast.sides[0].rating)">
        <SumList :terms="forecast.sides[0].terms" />
      </ReckonedFigure>
      <ContestOdds :odds="forecast.odds" />
    </div>
    <template #foot>
      <ThrowPad
        :model-value="thrown"
        :pool="draft.sides.length"
        :sides="sidesOfDie"
        :so-far="{ marks: forecast?.sides.flatMap(({ marks }) => marks) }"
        :verdict="forecast?.verdict"
        bare
        @send="emit('send')"
      />
    </template>
  </FormFrame>
</template>

<style scoped>
.halves {
  grid-template-columns: repeat(2, minmax(0, 1fr));
}
.one-row {
  grid-template-columns: minmax(0, 1.6fr) repeat(2, minmax(0, 1fr));
}
</style>
