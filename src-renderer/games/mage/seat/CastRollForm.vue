<script setup lang="ts">
import { counted } from '@shared/ledger/wording/words'
import type { Draft } from '@renderer/drafts/draft'
import ChipToggle from '@renderer/players/controls/ChipToggle.vue'
import NumberTile from '@renderer/players/controls/NumberTile.vue'
import { useRollPlan } from '@renderer/drafts/roll-options'
import FormFrame from '@renderer/players/phone/forms/FormFrame.vue'
import ThrowPad from '@renderer/players/phone/forms/ThrowPad.vue'
import { nextRollPlanOf } from '../drafts/open-casts'
import CastFigures from './CastFigures.vue'

const draft = defineModel<Draft<'cast.roll', 'cast'>>({ required: true })
const emit = defineEmits<{ send: [] }>()

const { view: forecast, problem } = useRollPlan('cast.next', () => nextRollPlanOf(draft.value), draft)
</script>

<template>
  <FormFrame
    :cautions="[
      problem?.message,
      forecast?.rollsLeft !== undefined && `${counted(forecast.rollsLeft, 'roll')} left.`,
      ...(forecast?.reminders ?? []),
    ]"
  >
    <div class="tiles">
      <NumberTile v-model="draft.quintessence" label="Quintessence" :to="10" />
      <ChipToggle v-model="draft.willpower">Willpower</ChipToggle>
    </div>
    <CastFigures v-if="forecast" :forecast />
    <template #foot>
      <p v-if="forecast?.isEarly" class="empty-note">
        You can roll once the Storyteller has moved the date on.
      </p>
      <ThrowPad v-else :model-value="draft" :pool="forecast?.pool" :so-far="forecast" @send="emit('send')" />
    </template>
  </FormFrame>
</template>
