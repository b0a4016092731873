<script setup lang="ts">
import { computed } from 'vue'
import type { CharacterView } from '@shared/table/base/characters/character-view'
import SumFigure from '@renderer/components/figures/SumFigure.vue'
import type { Draft } from '@renderer/drafts/draft'
import { useRead } from '@renderer/drafts/reads'
import { seatGame } from '@renderer/games/seat-registry'
import NumberTile from '@renderer/players/controls/NumberTile.vue'
import { table } from '@renderer/players/link/table'
import FormFrame from '@renderer/players/phone/forms/FormFrame.vue'
import ThrowPad from '@renderer/players/phone/forms/ThrowPad.vue'
import { useInitiativeRoll } from '../drafts'

const draft = defineModel<Draft<'fight.join'>>({ required: true })
const { character } = defineProps<{ character: CharacterView }>()
const emit = defineEmits<{ send: [] }>()

const { view: fight } = useRead('fight.plan', () => ({ using: draft.value.using }))
const forecast = computed(() =>
  fight.value?.initiatives.find((one) => one.character === draft.value.character),
)
const game = computed(() => seatGame(character.game))
const { plan, usable } = useInitiativeRoll(table, draft, () => forecast.value)
const isPool = computed(() => forecast.value?.takes === 'dice')

/** The keypad writes `dice`, and an initiative of one die takes that face as `die`. */
function send(): void {
  if (!isPool.value) Object.assign(draft.value, { die: draft.value.dice?.at(-1), dice: undefined })
  emit('send')
}
</script>

<template>
  <FormFrame :cautions="[forecast?.lacks, ...(plan?.objections ?? [])]">
    <component :is="game?.RollOptions" v-if="isPool" :model-value="draft" :forecast="plan" settled>
      <NumberTile v-model="draft.bonusDice" label="More dice" :from="-5" :to="20" />
    </component>
    <div class="reckoning">
      <SumFigure :label="isPool ? 'Dice' : 'Added to one die'" :terms="plan?.pool ?? forecast?.terms" />
    </div>
    <template #foot>
      <ThrowPad
        :model-value="draft"
        :pool="isPool ? plan?.dice : 1"
        :so-far="{ ...plan, usable }"
        :totals="isPool && game?.totals"
        @send="send"
      />
    </template>
  </FormFrame>
</template>
