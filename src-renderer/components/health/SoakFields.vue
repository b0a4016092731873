<script setup lang="ts">
import { computed } from 'vue'
import type { Usable } from '@shared/table/base/rolls/roll-rules'
import type { HarmTarget } from '@shared/table/features/health/health-reads'
import type { Soak } from '@shared/table/features/health/soak/soak'
import { isUsual } from '@shared/table/features/health/soak/usual-soak'
import { useMomentRead } from '@renderer/drafts/moment-read'
import DiceField from '../dice/DiceField.vue'
import RollOptions from '../dice/RollOptions.vue'
import NumberStepper from '../fields/NumberStepper.vue'

/** One character's soak roll, or undefined for none. `usual` is the dice that her sheet gives, and `terms` how those are read. */
const soak = defineModel<Soak | undefined>()
const { game, usual, terms } = defineProps<{
  game?: string
  /** Who soaks, where that is not the form’s actor. */
  character?: string
  name: string
  usual?: number
  usable?: Usable[]
  terms?: HarmTarget['soakTerms']
}>()

/** Armour is more dice on top of the sheet's, so that a corrected Stamina still counts. */
const pool = computed({
  get: () => (soak.value?.pool ?? usual ?? 0) + (soak.value?.bonusDice ?? 0),
  set(dice) {
    if (dice === undefined) return
    const isBare = usual === undefined || soak.value?.pool !== undefined
    soak.value = isBare
      ? { ...soak.value, pool: dice, bonusDice: undefined }
      : { ...soak.value, bonusDice: dice - usual || undefined }
  },
})

const { view: plan } = useMomentRead('roll.plan', () => {
  const { dice, difficulty, specialty } = { ...(isUsual(soak.value) && terms), ...soak.value }
  return dice && { game, kind: 'soak', pool: dice.length, dice, difficulty, specialty }
})

function toggle({ target }: Event): void {
  const fresh = usual === undefined ? { pool: 2 } : {}
  soak.value = (target as HTMLInputElement).checked ? fresh : undefined
}
</script>

<template>
  <label class="option">
    <input type="checkbox" :checked="!!soak" :aria-label="`${name} soaks`" @change="toggle" /> Soaks
  </label>
  <template v-if="soak">
    <NumberStepper
      v-if="soak.successes !== undefined"
      :model-value="soak.successes"
      :label="`${name}’s soak successes`"
      @update:model-value="soak = { ...soak, successes: $event ?? 0 }"
    />
    <template v-else>
      <NumberStepper v-model="pool" :label="`${name}’s soak pool`" :min="1" :max="100" />
      <DiceField
        :model-value="soak.dice"
        :pool
        :marks="plan?.marks"
        :label="`${name}’s soak dice`"
        @update:model-value="soak = { ...soak, dice: $event }"
      />
    </template>
    <RollOptions v-model="soak" :roller="character" :usable />
  </template>
</template>
