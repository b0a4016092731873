<script setup lang="ts">
import { computed } from 'vue'
import { characterOf } from '@renderer/components/characters/lookup'
import NumberStepper from '@renderer/components/fields/NumberStepper.vue'
import { useMomentRead } from '@renderer/drafts/moment-read'
import { gameUi } from '@renderer/games/registry'
import { useMoment } from '@renderer/host/table'
import { traitSheetOf } from '../rolls/drafts'
import TraitSum from '../rolls/TraitSum.vue'
import { describeBlow, openAttack, planOf, rollerIn, rollsDefence, stepIn, type StepDraft } from './drafts'
import StepThrow from './StepThrow.vue'
import { useActions } from '@renderer/components/entries/actions'

/** A defence, a damage roll or a soak. */
const draft = defineModel<StepDraft>({ required: true })
defineProps<{ correcting?: boolean }>()

const actions = useActions()
const { table } = useMoment()
const step = computed(() => stepIn(draft.value))
const attack = computed(() => openAttack(table.value, draft.value.attack))
const roller = computed(() => characterOf(table.value, rollerIn(attack.value, step.value)))
const { view: forecast } = useMomentRead('attack.plan', () => planOf(draft.value))
const rollsSoak = computed(() =>
  table.value?.attackGames?.some(({ game, rollsSoak }) => game === roller.value?.game && rollsSoak),
)
const isDeclined = computed(() => draft.value.type === 'attack.defend' && draft.value.decline)
/** The other step that may come now: the damage in place of a defence, or a defence before the damage. */
const instead = computed(() =>
  table.value?.pending
    .find(({ subject }) => subject === draft.value.attack)
    ?.actions.filter(({ call, form }) => form && call.type !== draft.value.type),
)
</script>

<template>
  <div>
    <div class="intent" data-fields="attack traits difficulty decline">
      <slot name="lead" />
      <h3 v-if="attack" class="object">{{ describeBlow(table, attack, step) }}</h3>
      <span v-if="!isDeclined" class="row wrap push">
        <TraitSum
          v-if="step === 'defend' && rollsDefence(table, roller?.game)"
          v-model="draft.traits"
          :game="roller?.game"
          :sheets="[traitSheetOf(roller)]"
          none="usual traits"
        />
        <span v-if="!gameUi(roller?.game)?.attacks?.Terms" class="option"
          >at
          <NumberStepper
            v-model="draft.difficulty"
            label="Difficulty"
            :max="100"
            :placeholder="String(forecast?.difficulty[0]?.[1] ?? '')"
        /></span>
      </span>
    </div>
    <label v-if="correcting && draft.type === 'attack.defend' && !draft.dice" class="option declined">
      <input v-model="draft.decline" type="checkbox" /> Takes it, without a defence
    </label>
    <label
      v-if="correcting && draft.type === 'attack.damage' && draft.landed !== undefined && rollsSoak"
      class="option declined"
    >
      <input v-model="draft.landed" type="checkbox" /> The wound landed without a soak
    </label>
    <slot v-if="isDeclined" name="submit" />
    <StepThrow v-else v-model="draft" :forecast :character="roller" :correcting>
      <template v-if="!correcting">
        <button
          v-for="action in instead"
          :key="action.label"
          type="button"
          class="link"
          @click="actions.act(action)"
        >
          {{
            step === 'defend' ? 'Go to the damage' : `${characterOf(table, attack?.defender)?.name} defends`
          }}
        </button>
      </template>
      <slot name="submit" />
    </StepThrow>
  </div>
</template>

<style scoped>
.declined {
  margin-top: var(--space-2);
}
</style>
