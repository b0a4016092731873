<script setup lang="ts">
import { computed, reactive, watch } from 'vue'
import { circleNames } from '@shared/games/exalted/circles'
import type { IntentionFields } from '@shared/games/exalted/workings/intention'
import { total } from '@shared/ledger/model/sum'
import { percent } from '@shared/ledger/wording/words'
import SelectField from '@renderer/components/fields/SelectField.vue'
import TextField from '@renderer/components/fields/TextField.vue'
import SumFigure from '@renderer/components/figures/SumFigure.vue'
import type { Draft } from '@renderer/drafts/draft'
import ChoiceButtons from '@renderer/components/fields/ChoiceButtons.vue'
import NumberStepper from '@renderer/components/fields/NumberStepper.vue'
import ReckonedFigure from '@renderer/components/figures/ReckonedFigure.vue'
import SumList from '@renderer/components/figures/SumList.vue'
import StoryField from '@renderer/components/fields/StoryField.vue'
import { nameOptions } from '@renderer/drafts/fields'
import { useMomentRead } from '@renderer/drafts/moment-read'
import { useCastings } from '../spells/castings'
import EachFields from './EachFields.vue'
import { plannedAids } from './usual-aids'
import RuleSetSelect from './RuleSetSelect.vue'
import MeansList from './MeansList.vue'
import { ambitionMeanings, ambitions, finesseMeanings, finesses, scopes, sorceryLimits } from '../vocabulary'

/** A caller may spell the circle freely and leave out a Means’ rolls. This form does neither. */
const draft = defineModel<
  Draft<'working.begin', 'character' | 'intention' | 'circle' | 'ambition' | 'finesse' | 'means'> &
    Pick<IntentionFields, 'circle' | 'means'>
>({ required: true })
defineProps<{ correcting?: boolean }>()

const castings = useCastings()
const aids = reactive({ ...draft.value.each })
watch(aids, () => (draft.value.each = plannedAids(aids)))
const { view: plan } = useMomentRead('working.plan', () => {
  const { character, circle, ambition, means, opening, each, rules } = draft.value
  return { character, circle, ambition, means, opening, each, rules }
})
const row = computed(() => plan.value?.rows.at(-1))
const odds = computed(() => row.value?.odds[draft.value.finesse])

function setUnderWay({ target }: Event): void {
  draft.value.opening = (target as HTMLInputElement).checked
    ? { progress: 0, rollsMade: 0, botches: 0 }
    : undefined
}
</script>

<template>
  <div class="form-rows">
    <div class="intent" data-fields="character intention">
      <slot name="lead" />
      <StoryField v-model="draft.intention" label="Intention" placeholder="the intention" />
    </div>
    <div class="form-row" data-fields="circle">
      <span aria-hidden="true">Circle</span>
      <span class="row wrap"
        ><ChoiceButtons v-model="draft.circle" label="Circle" :options="circleNames" /><small class="gloss">{{
          scopes[draft.circle]
        }}</small></span
      >
    </div>
    <div class="form-row" data-fields="ambition">
      <span aria-hidden="true">Ambition</span>
      <span class="row wrap"
        ><ChoiceButtons v-model="draft.ambition" label="Ambition" :options="ambitions" /><small>{{
          ambitionMeanings[draft.ambition]
        }}</small></span
      >
    </div>
    <div class="form-row" data-fields="finesse">
      <span aria-hidden="true">Finesse</span>
      <span class="row wrap"
        ><ChoiceButtons v-model="draft.finesse" label="Finesse" :options="finesses" /><small>{{
          finesseMeanings[draft.finesse]
        }}</small></span
      >
    </div>
    <div class="form-row roomy">
      <span aria-hidden="true">Means</span><MeansList v-model="draft.means" :character="draft.character" />
    </div>
    <div class="form-row">
      <span aria-hidden="true">On each roll</span
      ><EachFields :model-value="aids" :character="draft.character" :usable="plan?.usable" />
    </div>
    <div class="form-row">
      <span aria-hidden="true">Rule set</span><span class="row"><RuleSetSelect v-model="draft.rules" /></span>
    </div>
    <div v-if="plan?.beyond || draft.effort" class="form-row" data-fields="effort">
      <span aria-hidden="true">Beyond her circle</span>
      <TextField
        v-model="draft.effort"
        aria-label="Extraordinary effort"
        placeholder="What lengths does the sorcerer go to?"
      />
      <small
        >Every failed roll counts as a botch{{
          plan?.ruinous ? ', and a true botch ruins the working' : ''
        }}.</small
      >
    </div>
    <div v-if="castings.length || draft.undoes" class="form-row" data-fields="undoes">
      <span aria-hidden="true">Undoes</span>
      <SelectField v-model="draft.undoes" label="Undoes" :options="nameOptions(castings)" none="No spell" />
    </div>
    <div class="form-row" data-fields="opening">
      <span aria-hidden="true">So far</span>
      <span class="row wrap">
        <label class="option"
          ><input type="checkbox" :checked="!!draft.opening" @change="setUnderWay" /> Already under way</label
        >
        <template v-if="draft.opening">
          <span class="option"
            ><NumberStepper v-model="draft.opening.progress" label="Progress so far" /> progress</span
          >
          <span class="option"
            ><NumberStepper v-model="draft.opening.rollsMade" label="Rolls made" /> rolls made</span
          >
          <span class="option"
            ><NumberStepper v-model="draft.opening.botches" label="Botches so far" /> botches</span
          >
          <span class="option"
            ><NumberStepper v-model="draft.opening.daysIn" label="Days into this interval" placeholder="0" />
            days into this interval</span
          >
        </template>
      </span>
    </div>
    <div v-if="plan && row && odds" class="reckoning">
      <SumFigure label="Difficulty" :terms="plan.difficulty[draft.finesse]" />
      <ReckonedFigure label="Rolls" :figure="total(row.rolls)"
        ><SumList :terms="row.rolls" :aside="`${row.interval} apart`"
      /></ReckonedFigure>
      <SumFigure label="XP" :terms="plan.price" />
      <ReckonedFigure :label="`To reach ${plan.goal}`" :figure="percent(odds.complete)">
        <SumList
          :terms="[]"
          :aside="`With ${total(plan.pool)} dice a roll${plan.ruinous ? `; ${percent(odds.ruined)} to be ruined` : ''}`"
        />
      </ReckonedFigure>
    </div>
    <div class="throw">
      <small class="limits">{{ sorceryLimits }}</small><slot name="submit" />
    </div>
  </div>
</template>

<style scoped>
.gloss {
  white-space: normal;
}
.limits {
  flex: 1 1 200px;
}
</style>
