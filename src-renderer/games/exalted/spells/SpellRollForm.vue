<script setup lang="ts">
import { computed } from 'vue'
import NumberStepper from '@renderer/components/fields/NumberStepper.vue'
import TextField from '@renderer/components/fields/TextField.vue'
import { nameOptions, pendingOptions } from '@renderer/drafts/fields'
import { useMoment } from '@renderer/host/table'
import RollRow from '../rolls/RollRow.vue'
import { dropAids } from '../rolls/roll-draft'
import SubjectSelect from '../SubjectSelect.vue'
import { useCastings } from './castings'
import { useSpellRoll, type SpellRollDraft } from './forecasts'
import SorceryFigures from './SorceryFigures.vue'

const draft = defineModel<SpellRollDraft>({ required: true })
const { correcting } = defineProps<{ correcting?: boolean }>()

const { table } = useMoment()
const { roll, forecast, knownGoal } = useSpellRoll(draft)
const castings = useCastings()
/** A new distortion starts on a spell of somebody else's. */
const othersCastings = computed(() => {
  const roller = draft.value.type === 'distortion.begin' ? draft.value.character : undefined
  return castings.value.filter(({ caster }) => caster !== roller)
})

/** Where the spell or distortion says who rolls, choosing another changes the roller. */
function changeRoller(): void {
  if (!correcting && draft.value.type !== 'spell.counter') dropAids(draft.value)
}
</script>

<template>
  <div>
    <div class="intent" data-fields="character by spell distortion">
      <slot name="lead" />
      <SubjectSelect
        v-if="draft.type === 'distortion.begin'"
        v-model="draft.spell"
        label="Spell"
        :options="nameOptions(castings)"
        :starts-on="othersCastings.map(({ id }) => id)"
      />
      <SubjectSelect
        v-else-if="draft.type === 'distortion.roll'"
        v-model="draft.distortion"
        label="Distortion"
        :options="pendingOptions(table, draft.type, 'distortion')"
        @change="changeRoller"
      />
      <SubjectSelect
        v-else
        v-model="draft.spell"
        label="Spell"
        :options="pendingOptions(table, draft.type, 'spell')"
        @change="changeRoller"
      />
    </div>
    <div v-if="draft.type === 'distortion.begin'" class="throw" data-fields="goal effect">
      <span class="option">
        Goal
        <NumberStepper v-model="draft.goal" label="Goal" :min="1" :placeholder="String(knownGoal ?? '?')" />
      </span>
      <TextField
        v-model="draft.effect"
        class="effect"
        aria-label="What distorting it does"
        placeholder="What distorting it does, from the spell’s text"
      />
    </div>
    <SorceryFigures v-if="draft.type !== 'spell.complete'" :forecast />
    <RollRow v-if="roll" :model-value="roll" :forecast :correcting><slot name="submit" /></RollRow>
    <div v-else class="throw">
      <small v-if="draft.type === 'spell.complete'">{{ forecast?.cautions.join(' ') }}</small>
      <slot name="submit" />
    </div>
  </div>
</template>

<style scoped>
.effect {
  flex: 1 1 270px;
}
</style>
