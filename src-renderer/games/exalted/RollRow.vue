<script setup lang="ts">
import { useLocalStorage } from '@vueuse/core'
import { computed, ref, watch } from 'vue'
import { total, type Sum } from '@shared/ledger/model/sum'
import type { DieMark } from '@shared/ledger/wording/telling'
import { counted } from '@shared/ledger/wording/words'
import { totalSlip } from '@shared/table/slips'
import SlipQuery from '@renderer/forms/SlipQuery.vue'
import ChoiceButtons from '@renderer/components/fields/ChoiceButtons.vue'
import DiceField from '@renderer/components/dice/DiceField.vue'
import NumberStepper from '@renderer/components/fields/NumberStepper.vue'
import type { RollDraft } from './drafts'
import TotalField from './TotalField.vue'

type Way = 'total' | 'faces'

const roll = defineModel<RollDraft>({ required: true })
const { forecast, correcting } = defineProps<{
  forecast?: { pool: Sum; marks: DieMark[] }
  aside?: string
  correcting?: boolean
}>()

const habit = useLocalStorage<Way>('exalted-rolls', 'total')
const way = ref<Way>(
  roll.value.dice ? 'faces' : roll.value.successes !== undefined || roll.value.botch ? 'total' : habit.value,
)
/** A correction can change recorded dice, but never drop them. */
const keepsDice = correcting && roll.value.dice !== undefined
const pool = computed(() => forecast && Math.max(0, total(forecast.pool)))
const query = computed(() => totalSlip(roll.value.successes, pool.value))

watch(way, (now) => {
  if (!correcting) habit.value = now
  Object.assign(roll.value, { dice: undefined, successes: undefined, botch: false })
})

function setTotal(successes: number | undefined): void {
  roll.value.successes = successes
  if (successes !== 0) roll.value.botch = false
}
</script>

<template>
  <div class="throw" data-fields="roll dice successes botch bonusDice willpower">
    <span class="options">
      <ChoiceButtons
        v-if="!keepsDice"
        v-model="way"
        label="Type the roll as"
        :options="{ total: 'Total', faces: 'Faces' }"
      />
      <span class="option"
        ><NumberStepper v-model="roll.bonusDice" label="Bonus dice" :min="-100" :max="100" placeholder="0" />
        bonus dice</span
      >
      <label class="option"><input v-model="roll.willpower" type="checkbox" /> Willpower</label>
    </span>
    <span class="typing">
      <DiceField v-if="way === 'faces'" v-model="roll.dice" :pool :marks="forecast?.marks" />
      <TotalField
        v-else
        :model-value="roll.successes"
        :aside="aside ?? (pool === undefined ? undefined : `on ${counted(pool, 'die', 'dice')}`)"
        @update:model-value="setTotal"
      />
      <label v-if="roll.successes === 0 || roll.botch" class="option"
        ><input v-model="roll.botch" type="checkbox" /> Botch</label
      >
      <slot />
    </span>
    <SlipQuery v-if="query" :query />
  </div>
</template>

<style scoped>
.options,
.typing {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: var(--space-2) var(--space-3);
}
.typing {
  flex: 1 1 440px;
  min-width: 0;
}
</style>
