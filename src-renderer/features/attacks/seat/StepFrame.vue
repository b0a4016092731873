<script setup lang="ts">
import { computed } from 'vue'
import type { CharacterView } from '@shared/table/base/characters/character-view'
import { useRead } from '@renderer/drafts/reads'
import { useRollOptions } from '@renderer/drafts/roll-options'
import MissingTraits from '@renderer/features/rolls/seat/MissingTraits.vue'
import { seatGame } from '@renderer/games/seat-registry'
import NumberTile from '@renderer/players/controls/NumberTile.vue'
import { table } from '@renderer/players/link/table'
import FieldTiles from '@renderer/players/phone/forms/FieldTiles.vue'
import FormFrame from '@renderer/players/phone/forms/FormFrame.vue'
import ThrowPad from '@renderer/players/phone/forms/ThrowPad.vue'
import WriteButton from '@renderer/players/phone/WriteButton.vue'
import AttackFigures from '../AttackFigures.vue'
import { planOf, rollsDefence, stepIn, type AttackDraft, type StepDraft } from '../drafts'

/** Any step of an attack. The slot holds what comes before the roll's options. */
const draft = defineModel<AttackDraft | StepDraft>({ required: true })
const { character } = defineProps<{ character: CharacterView }>()
const emit = defineEmits<{ send: [] }>()

const verbs = { begin: 'Attack', defend: 'Defend', damage: 'Roll', soak: 'Soak' }

const { view: forecast, problem } = useRead('attack.plan', () => planOf(draft.value))
const game = computed(() => seatGame(character.game))
const step = computed(() => stepIn(draft.value))
const unrolled = computed(() => step.value === 'defend' && !rollsDefence(table.value, character.game))
const isAction = computed(() => (step.value === 'begin' || step.value === 'defend') && !unrolled.value)
/** The keypad offers these on a roll, but a defence that is not rolled has no keypad. */
const options = useRollOptions(
  table,
  draft,
  () => forecast.value?.usable,
  () => character.id,
)
const cautions = computed(() => [problem.value?.message, ...(forecast.value?.objections ?? [])])
</script>

<template>
  <FormFrame :cautions>
    <slot :forecast />
    <MissingTraits :character :forecast />
    <FieldTiles v-if="unrolled" :model-value="draft" :rows="options" />
    <component :is="game?.RollOptions" v-if="isAction" :model-value="draft" :forecast settled>
      <NumberTile v-model="draft.bonusDice" label="More dice" :from="-5" :to="20" />
    </component>
    <div v-else-if="!unrolled" class="tiles">
      <NumberTile v-model="draft.bonusDice" label="More dice" :from="-5" :to="20" />
    </div>
    <AttackFigures :model-value="draft" :forecast :step :ui="game?.attacks" :unrolled />
    <template #foot>
      <WriteButton v-if="unrolled" class="primary" @click="emit('send')">{{ verbs[step] }}</WriteButton>
      <ThrowPad
        v-else
        :model-value="draft"
        :pool="forecast?.dice"
        :so-far="forecast"
        :totals="game?.totals"
        :verb="verbs[step]"
        @send="emit('send')"
      />
    </template>
  </FormFrame>
</template>
