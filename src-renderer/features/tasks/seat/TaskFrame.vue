<script setup lang="ts">
import { computed } from 'vue'
import { counted, percent } from '@shared/ledger/wording/words'
import type { CharacterView } from '@shared/table/base/characters/character-view'
import type { RollTerms } from '@shared/table/base/rolls/roll-fields'
import type { TaskForecast } from '@shared/table/features/tasks/task-forecast'
import ReckonedFigure from '@renderer/components/figures/ReckonedFigure.vue'
import SumFigure from '@renderer/components/figures/SumFigure.vue'
import MissingTraits from '@renderer/features/rolls/seat/MissingTraits.vue'
import { seatGame } from '@renderer/games/seat-registry'
import NumberTile from '@renderer/players/controls/NumberTile.vue'
import FormFrame from '@renderer/players/phone/forms/FormFrame.vue'
import ThrowPad from '@renderer/players/phone/forms/ThrowPad.vue'
import WriteButton from '@renderer/players/phone/WriteButton.vue'

/** One roll of a task. Without a roll, the task only begins. */
const roll = defineModel<RollTerms | undefined>()
const { character, forecast, problem } = defineProps<{
  character: CharacterView
  forecast?: TaskForecast
  problem?: string
}>()
const emit = defineEmits<{ send: [] }>()

const game = computed(() => seatGame(character.game))
const cautions = computed(() => [
  problem,
  ...(forecast?.objections ?? []),
  roll.value && forecast?.days
    ? `This roll is due in ${counted(forecast.days, 'day')}, and only the Storyteller moves the date.`
    : undefined,
])
</script>

<template>
  <FormFrame :cautions>
    <slot />
    <MissingTraits :character :forecast />
    <component :is="game?.RollOptions" v-if="roll" :model-value="roll" :forecast settled>
      <NumberTile v-model="roll.bonusDice" label="More dice" :from="-5" :to="20" />
    </component>
    <div v-if="forecast?.finishing" class="reckoning">
      <SumFigure label="Dice" :terms="forecast.pool" />
      <ReckonedFigure label="To finish" :figure="percent(forecast.finishing.success)">
        <small>In {{ counted(forecast.finishing.rolls, 'roll') }}</small>
      </ReckonedFigure>
    </div>
    <template #foot>
      <ThrowPad
        v-if="roll"
        :model-value="roll"
        :pool="forecast?.dice"
        :so-far="forecast"
        :totals="game?.totals"
        @send="emit('send')"
      />
      <WriteButton v-else class="primary" @click="emit('send')">Begin</WriteButton>
    </template>
  </FormFrame>
</template>
