<script setup lang="ts">
import { computed } from 'vue'
import { total } from '@shared/ledger/model/sum'
import { counted } from '@shared/ledger/wording/words'
import { characterOf } from '@renderer/components/characters/lookup'
import SelectField from '@renderer/components/fields/SelectField.vue'
import SumFigure from '@renderer/components/figures/SumFigure.vue'
import type { Draft } from '@renderer/drafts/draft'
import { pendingOptions } from '@renderer/drafts/fields'
import { useRollPlan } from '@renderer/drafts/roll-options'
import ChoiceButtons from '@renderer/components/fields/ChoiceButtons.vue'
import ReckonedFigure from '@renderer/components/figures/ReckonedFigure.vue'
import SumList from '@renderer/components/figures/SumList.vue'
import { useMoment } from '@renderer/host/table'
import { nextRollPlanOf } from '../drafts/open-casts'
import CastOdds from './CastOdds.vue'
import ModifierPicker from './ModifierPicker.vue'
import ParadoxAtStake from './ParadoxAtStake.vue'
import ThrowRow from './ThrowRow.vue'

const draft = defineModel<Draft<'cast.roll', 'cast'>>({ required: true })
defineProps<{ correcting?: boolean }>()

const { table } = useMoment()
const open = computed(() => pendingOptions(table.value, 'cast.roll', 'cast'))
const { view: forecast } = useRollPlan('cast.next', () => nextRollPlanOf(draft.value), draft)
const casters = computed(() => forecast.value?.casters ?? [])
const aside = computed(() => {
  const { assistance = 0, rollsLeft } = forecast.value ?? {}
  return [
    assistance > 0 && `Assistants will add ${assistance}.`,
    rollsLeft !== undefined && `${counted(rollsLeft, 'roll')} left.`,
  ]
    .filter(Boolean)
    .join(' ')
})
const nameOf = (id: string): string | undefined => characterOf(table.value, id)?.name
</script>

<template>
  <div>
    <div class="intent" data-fields="cast character">
      <slot name="lead" />
      <SelectField
        v-model="draft.cast"
        class="story effect"
        label="Cast"
        :options="open"
        :unlisted="forecast?.effect"
        @change="draft.character = draft.modifiers = undefined"
      />
      <ChoiceButtons
        v-if="casters.length > 1"
        label="Who rolls"
        :model-value="draft.character ?? casters[0]"
        :options="casters.map((id) => [id, `${nameOf(id)} rolls`] as const)"
        @update:model-value="draft.character = $event"
      />
    </div>
    <div class="reckoning">
      <SumFigure label="Difficulty" :terms="forecast?.difficulty">
        <template #control>
          <ModifierPicker
            :model-value="draft.modifiers ?? forecast?.modifiers ?? []"
            @update:model-value="draft.modifiers = $event"
          />
        </template>
      </SumFigure>
      <ReckonedFigure
        label="More needed"
        :figure="forecast && Math.max(0, total(forecast.needed) - forecast.banked)"
      >
        <SumList
          v-if="forecast"
          :terms="[...forecast.needed.filter(([, value]) => value), ['Banked so far', 0 - forecast.banked]]"
          :aside="aside"
        />
      </ReckonedFigure>
      <ParadoxAtStake v-if="!correcting" :paradox="forecast?.paradox" />
      <CastOdds v-if="!correcting" :forecast />
    </div>
    <ThrowRow v-model="draft" :forecast><slot name="submit" /></ThrowRow>
  </div>
</template>

<style scoped src="./figures.css" />
<style scoped>
.effect {
  font-style: italic;
  font-weight: 500;
}
</style>
