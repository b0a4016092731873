<script setup lang="ts">
import { computed } from 'vue'
import { percent } from '@shared/ledger/wording/words'
import type { Draft } from '@renderer/forms/draft'
import { gamesInUse, gameUi } from '@renderer/games/registry'
import { useRead } from '@renderer/host/live-reads'
import ChoiceButtons from '@renderer/components/fields/ChoiceButtons.vue'
import DiceField from '@renderer/components/dice/DiceField.vue'
import NumberStepper from '@renderer/components/fields/NumberStepper.vue'
import StoryField from '@renderer/components/fields/StoryField.vue'
import { useMoment, useTable } from '@renderer/host/table'

const draft = defineModel<Draft<'dice.roll', 'game'>>({ required: true })
const { correcting } = defineProps<{ correcting?: boolean }>()

const table = useTable()
const rollers = computed(() =>
  gamesInUse(table.view)
    .filter((game) => game.plainRoll)
    .map(({ name, title }) => [name, title] as const),
)

const { viewpoint } = useMoment()
const { view: odds } = useRead('odds.roll', () => {
  const { game, pool = 0, difficulty, specialty, willpower } = draft.value
  return { ...viewpoint.value, game, pool, difficulty, specialty, willpower }
})

/** Typed faces say how many dice there were, which saves setting the pool first. */
function setDice(dice: number[] | undefined): void {
  draft.value.dice = dice
  if (dice) draft.value.pool = dice.length
}
</script>

<template>
  <div>
    <div class="intent" data-fields="character label game">
      <slot name="lead" />
      <StoryField v-model="draft.label" label="What is rolled" placeholder="what for, if you like" optional />
      <ChoiceButtons v-if="rollers.length > 1" v-model="draft.game" label="Game" :options="rollers" />
    </div>
    <div class="throw" data-fields="pool difficulty">
      <span class="option"><NumberStepper v-model="draft.pool" label="Pool" :min="1" :max="100" /> dice</span>
      <span class="option"
        >at difficulty <NumberStepper v-model="draft.difficulty" label="Difficulty" :max="100"
      /></span>
      <label v-if="gameUi(draft.game)?.plainRoll?.specialty" class="option"
        ><input v-model="draft.specialty" type="checkbox" /> Specialty</label
      >
      <span
        v-if="gameUi(draft.game)?.plainRoll?.total || draft.successes !== undefined"
        class="option"
        data-fields="successes"
      >
        Without faces, a total of <NumberStepper v-model="draft.successes" label="Total of successes" />
      </span>
      <label v-if="draft.successes === 0 || draft.botch" class="option" data-fields="botch"
        ><input v-model="draft.botch" type="checkbox" /> Botch</label
      >
      <span v-if="odds" class="option push"
        ><b>{{ percent(odds.success) }}</b> to succeed, <b class="red">{{ percent(odds.botch) }}</b> to
        botch</span
      >
    </div>
    <div class="throw" data-fields="dice willpower">
      <DiceField
        :model-value="draft.dice"
        :pool="draft.pool"
        @update:model-value="correcting ? (draft.dice = $event) : setDice($event)"
      />
      <label class="option"><input v-model="draft.willpower" type="checkbox" /> Willpower</label>
      <slot name="submit" />
    </div>
  </div>
</template>
