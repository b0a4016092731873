<script setup lang="ts">
import { computed } from 'vue'
import type { CharacterView } from '@shared/table/base/characters/character-view'
import type { AttackForecast } from '@shared/table/features/attacks/foresight/attack-forecast'
import RollOptions from '@renderer/components/dice/RollOptions.vue'
import { gameUi } from '@renderer/games/registry'
import { useMoment } from '@renderer/host/table'
import MissingTraits from '../rolls/MissingTraits.vue'
import PlainThrow from '../rolls/PlainThrow.vue'
import AttackFigures from './AttackFigures.vue'
import DiceAmiss from './DiceAmiss.vue'
import { rollsDefence, stepIn, type AttackDraft, type StepDraft } from './drafts'

/** All of a step's form that is under its first row. The slot holds the buttons. */
const draft = defineModel<AttackDraft | StepDraft>({ required: true })
const { forecast, character, correcting } = defineProps<{
  forecast?: AttackForecast
  character?: CharacterView
  correcting?: boolean
}>()

const { table } = useMoment()
const game = computed(() => gameUi(character?.game))
const step = computed(() => stepIn(draft.value))
const isAction = computed(() => step.value === 'begin' || step.value === 'defend')
const unrolled = computed(() => step.value === 'defend' && !rollsDefence(table.value, character?.game))
const pool = computed(() => (forecast?.missing.length ? undefined : forecast?.dice))
const amendsDice = correcting && draft.value.dice !== undefined
</script>

<template>
  <MissingTraits
    v-if="character && forecast?.missing.length && !correcting"
    :key="character.id"
    :character
    :forecast
    :secret="draft.secret"
  />
  <div class="aids">
    <RollOptions v-model="draft" :roller="character?.id" :usable="forecast?.usable" />
  </div>
  <AttackFigures
    v-model="draft"
    :class="{ long: (forecast?.pool.length ?? 0) > 3 }"
    :forecast
    :step
    :ui="game?.attacks"
    :unrolled
  />
  <p v-if="forecast?.objections.length && !correcting" class="red objections">
    {{ forecast.objections.join(' ') }}
  </p>
  <div v-if="unrolled" class="throw"><slot /></div>
  <template v-else>
    <PlainThrow
      v-model="draft"
      :forecast
      :game
      :pool
      :without-willpower="!isAction"
      :without-specialty="!isAction"
      :correcting
      without-aids
    >
      <slot />
    </PlainThrow>
    <DiceAmiss v-if="amendsDice && draft.dice && pool !== undefined" v-model="draft.dice" :pool />
  </template>
</template>

<style scoped>
.aids > :deep(*) {
  margin-top: var(--space-2);
}
.aids :deep(.roll-options) {
  row-gap: 2px;
}
/* A long sum of dice takes two columns, so that each Charm does not cost the ledger a line */
@container (min-width: 700px) {
  .long {
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-template-columns: minmax(0, 1.6fr);
  }
  .long > :deep(:first-child .sum) {
    display: block;
    columns: 2;
    column-gap: var(--space-4);
  }
}
.objections {
  margin-top: var(--space-2);
  font-size: var(--text-small);
}
</style>
