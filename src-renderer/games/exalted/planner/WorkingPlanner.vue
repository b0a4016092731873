<script setup lang="ts">
import { computed, toRefs, watch, watchEffect } from 'vue'
import { circleNames, type Circle } from '@shared/games/exalted/circles'
import type { MeansFields } from '@shared/games/exalted/workings/intention'
import type { SorcererView } from '@shared/games/exalted/game'
import type { RuleSet } from '@shared/games/exalted/rules'
import type { Each } from '@shared/games/exalted/workings/interval-roll'
import type { Ambition, Finesse } from '@shared/games/exalted/workings/terms'
import SelectField from '@renderer/components/fields/SelectField.vue'
import TextField from '@renderer/components/fields/TextField.vue'
import type { Draft } from '@renderer/drafts/draft'
import { nameOptions } from '@renderer/drafts/fields'
import { useMomentRead } from '@renderer/drafts/moment-read'
import { useKept } from '@renderer/forms/kept'
import RefusalNote from '@renderer/forms/RefusalNote.vue'
import { useSending } from '@renderer/drafts/sending'
import ChoiceButtons from '@renderer/components/fields/ChoiceButtons.vue'
import StoryField from '@renderer/components/fields/StoryField.vue'
import { useMoment } from '@renderer/host/table'
import ChosenPlan from './ChosenPlan.vue'
import { sorcerersAt } from '../sorcerers'
import MeansList from '../workings/MeansList.vue'
import EachFields from '../workings/EachFields.vue'
import RuleSetSelect from '../workings/RuleSetSelect.vue'
import { plannedAids } from '../workings/usual-aids'
import PlanMatrix from './PlanMatrix.vue'
import { ambitionMeanings, ambitions, scopes, sorceryLimits } from '../vocabulary'

interface Planning {
  aim: { character: string; circle: Circle; ambition: Ambition; rules?: RuleSet }
  intention: string
  effort: string | undefined
  each: Each
  /** The Means to weigh, most likely first. A plan takes only those down to its own row. */
  means: MeansFields[]
  choosingMeans: boolean
  chosen: { row: number; finesse: Finesse }
}

const emit = defineEmits<{ begun: [working?: string] }>()

const { table } = useMoment()
const sorcerers = computed(() =>
  (sorcerersAt(table.value) as SorcererView[]).filter(
    ({ retired, sheet }) => !retired && sheet.circle !== 'none',
  ),
)
const written = useKept<Planning>('planner', () => ({
  aim: { character: '', circle: 'terrestrial', ambition: 2 },
  intention: '',
  effort: undefined,
  each: {},
  means: (['infrastructure', 'ability', 'components', 'extra-time'] as const).map((kind) => ({
    kind,
    rolls: 1,
  })),
  choosingMeans: false,
  chosen: { row: 0, finesse: 3 },
})).value
const { aim } = written
const { intention, effort, each, means, choosingMeans, chosen } = toRefs(written)
const sorcerer = computed(() => sorcerers.value.find(({ id }) => id === aim.character))

watchEffect(() => {
  if (!sorcerer.value) aim.character = sorcerers.value[0]?.id ?? ''
  if (chosen.value.row > means.value.length) chosen.value.row = means.value.length
})

// Motes and Charms are one sorcerer's own.
watch(
  () => aim.character,
  () => Object.assign(each.value, { excellency: undefined, spendFrom: undefined, using: undefined }),
)

const { view: plan, problem: unplanned } = useMomentRead(
  'working.plan',
  () => sorcerer.value && { ...aim, means: means.value, each: plannedAids(each.value) },
)
const row = computed(() => plan.value?.rows[chosen.value.row])
const draft = computed((): Draft<'working.begin'> => ({
  type: 'working.begin',
  character: aim.character,
  circle: aim.circle,
  ambition: aim.ambition,
  rules: aim.rules,
  intention: intention.value,
  finesse: chosen.value.finesse,
  means: means.value.slice(0, chosen.value.row),
  each: plannedAids(each.value),
  effort: plan.value?.beyond ? effort.value : undefined,
}))
const { problem, submit, allow } = useSending(draft, ({ view }) => {
  intention.value = ''
  effort.value = undefined
  emit('begun', view.id)
})
</script>

<template>
  <form v-if="sorcerer" aria-label="Planner" @submit.prevent="submit()">
    <div class="intent">
      <h2>Plan a working</h2>
      <SelectField v-model="aim.character" class="story" label="Who" :options="nameOptions(sorcerers)" />
      <StoryField v-model="intention" label="Intention" placeholder="the intention" required />
      <SelectField v-model="aim.circle" label="Circle" :options="circleNames" />
      <span class="option"
        >Ambition <ChoiceButtons v-model="aim.ambition" label="Ambition" :options="ambitions"
      /></span>
      <RuleSetSelect v-model="aim.rules" />
    </div>
    <small class="gloss">{{ scopes[aim.circle] }} {{ ambitionMeanings[aim.ambition] }}.</small>
    <TextField
      v-if="plan?.beyond"
      v-model="effort"
      class="effort"
      aria-label="Extraordinary effort"
      :placeholder="`This is beyond ${sorcerer.name}’s circle. What lengths will it take?`"
    />
    <div class="row wrap each">
      <span class="label" aria-hidden="true">On each roll</span
      ><EachFields v-model="each" :character="aim.character" :usable="plan?.usable" />
    </div>
    <p v-if="unplanned" class="red" role="alert">{{ unplanned.message }}</p>
    <div class="plan">
      <div class="options">
        <PlanMatrix v-if="plan" v-model="chosen" :plan />
        <p class="row wrap foot">
          <button
            type="button"
            class="link"
            :aria-expanded="choosingMeans"
            @click="choosingMeans = !choosingMeans"
          >
            Change the Means
          </button>
          <small class="push">Odds of reaching the goal before the rolls run out</small>
        </p>
        <MeansList v-if="choosingMeans" v-model="means" :character="aim.character" />
      </div>
      <ChosenPlan
        v-if="plan && row"
        class="summary"
        :plan
        :row
        :finesse="chosen.finesse"
        :sorcerer="sorcerer.name"
      >
        <button type="submit" class="button large begin">Begin this working</button>
      </ChosenPlan>
    </div>
    <small class="gloss">Finesse decides who shapes the result, not its strength. {{ sorceryLimits }}</small>
    <RefusalNote v-if="problem" :key="problem.message" :problem @allow="allow" />
  </form>
  <p v-else class="empty-note">Add a sorcerer on the Table screen, then plan a working here.</p>
</template>

<style scoped>
.each {
  margin-top: 8px;
}
h2 {
  font-size: var(--text-name);
}
.gloss {
  display: block;
  margin-top: var(--space-2);
}
.effort {
  width: 100%;
  margin-top: var(--space-2);
}
.plan {
  display: flex;
  flex-wrap: wrap;
  align-items: flex-start;
  gap: var(--space-4) var(--space-6);
  margin-top: var(--space-4);
}
.options {
  flex: 99 1 560px;
  min-width: 0;
}
.summary {
  flex: 1 1 244px;
  min-width: 0;
}
.foot {
  margin-block: var(--space-2);
}
.begin {
  justify-content: center;
}
</style>
