<script setup lang="ts">
import { computed, watch } from 'vue'
import { afflictionNames } from '@shared/games/mage/paradox/affliction-names'
import { characterOf } from '@renderer/components/characters/lookup'
import NumberStepper from '@renderer/components/fields/NumberStepper.vue'
import SelectField from '@renderer/components/fields/SelectField.vue'
import TextField from '@renderer/components/fields/TextField.vue'
import { damageKindOptions } from '@renderer/components/health/kind-options'
import SoakFields from '@renderer/components/health/SoakFields.vue'
import type { Draft } from '@renderer/drafts/draft'
import { useRollPlan } from '@renderer/drafts/roll-options'
import { useMoment } from '@renderer/host/table'
import ChoiceButtons from '@renderer/components/fields/ChoiceButtons.vue'

const draft = defineModel<Draft<'backlash.record'>>({ required: true })
const { correcting } = defineProps<{ correcting?: boolean }>()

const results = { ...afflictionNames, bashing: 'Damage', nothing: 'No harm' }

const { table } = useMoment()
const { view: plan } = useRollPlan(
  'health.plan',
  () => ({ backlash: true, kind: draft.value.damageKind }),
  () => draft.value.soak,
)
const name = computed(() => characterOf(table.value, draft.value.character)?.name ?? '')
const target = computed(() =>
  plan.value?.targets.find(({ character }) => character === draft.value.character),
)
const usualSoak = computed(() => target.value?.soakDice)
const isWound = computed(() => draft.value.result === 'bashing' && draft.value.wounds === true)

/** A level of the Storyteller's own choosing does not follow the roll. */
const level = computed({
  get: () => draft.value.level,
  set: (chosen) => Object.assign(draft.value, { level: chosen, asRolled: false }),
})

watch(
  () => draft.value.character,
  () => (draft.value.asRolled = false),
)

watch([isWound, () => draft.value.character, () => Boolean(usualSoak.value)], () => {
  if (!correcting) draft.value.soak = isWound.value && usualSoak.value ? {} : undefined
})
</script>

<template>
  <div>
    <div class="intent" data-fields="character"><slot name="lead" /></div>
    <div class="form-rows">
      <label class="form-row" data-fields="result">
        <span>Result</span>
        <SelectField v-model="draft.result" label="Result" :options="results" />
      </label>
      <template v-if="draft.result !== 'nothing'">
        <div v-if="draft.result === 'bashing'" class="form-row" data-fields="damageKind">
          <span aria-hidden="true">Kind</span>
          <ChoiceButtons
            label="Kind"
            :model-value="draft.damageKind ?? 'bashing'"
            :options="damageKindOptions"
            @update:model-value="draft.damageKind = $event"
          />
        </div>
        <div class="form-row" data-fields="level">
          <span>Level</span>
          <NumberStepper v-model="level" label="Level" />
          <small v-if="isWound"
            >{{ draft.asRolled ? 'As rolled, before soak' : 'Before soak' }}. It goes on the health
            track.</small
          >
        </div>
        <div v-if="isWound || draft.soak" class="form-row" data-fields="soak dice">
          <span>Soak</span>
          <div class="row wrap soak">
            <SoakFields v-model="draft.soak" game="mage" :name :usual="usualSoak" :usable="target?.usable" />
          </div>
        </div>
        <div class="form-row" data-fields="label">
          <span>In a few words</span>
          <TextField v-model="draft.label" aria-label="In a few words" />
        </div>
      </template>
    </div>
    <div class="throw"><slot name="submit" /></div>
  </div>
</template>

<style scoped>
.form-rows {
  margin-top: var(--space-3);
}
.soak {
  width: 100%;
}
</style>
