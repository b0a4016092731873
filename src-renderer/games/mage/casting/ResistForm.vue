<script setup lang="ts">
import { computed } from 'vue'
import { characterOf } from '@renderer/components/characters/lookup'
import ThrowField from '@renderer/components/dice/ThrowField.vue'
import ChoiceButtons from '@renderer/components/fields/ChoiceButtons.vue'
import NumberStepper from '@renderer/components/fields/NumberStepper.vue'
import { characterOptions, type AnyField } from '@renderer/drafts/fields'
import { useMomentRead } from '@renderer/drafts/moment-read'
import { traitSheetOf } from '@renderer/features/rolls/drafts'
import { opponentsOf } from '@renderer/features/rolls/opposition/opposing'
import PoolSum from '@renderer/features/rolls/PoolSum.vue'
import TraitSum from '@renderer/features/rolls/TraitSum.vue'
import FieldRows from '@renderer/forms/FieldRows.vue'
import { useMoment } from '@renderer/host/table'
import { castField } from '../drafts/open-casts'
import { earlierRolls, resistingRoll, type ResistDraft } from '../drafts/resisting'

const draft = defineModel<ResistDraft>({ required: true })
const { correcting } = defineProps<{ correcting?: boolean }>()

const { table } = useMoment()
const earlier = computed(() => earlierRolls(table.value))
const way = computed(() => (draft.value.roll ? 'roll' : draft.value.from ? 'earlier' : 'number'))
const ways = computed(() => ({
  number: 'A number',
  roll: 'A roll',
  ...((earlier.value.length > 0 || draft.value.from) && { earlier: 'An earlier roll' }),
}))
/** A correction can change recorded dice, but never drop them. */
const keepsDice = correcting && draft.value.roll?.dice !== undefined

const wayFields: Record<typeof way.value, AnyField> = {
  number: { key: 'successes', label: 'Successes', control: 'number' },
  roll: { key: 'character', label: 'Who rolls', control: 'select', options: characterOptions('mage') },
  earlier: { key: 'from', label: 'Which roll', control: 'select', options: () => earlier.value },
}
const target: AnyField = {
  key: 'target',
  label: 'For one target',
  control: 'text',
  hint: 'Leave it empty to take them off for every target.',
}

const roller = computed(() => characterOf(table.value, draft.value.character))
const { view: forecast } = useMomentRead(
  'roll.plan',
  () => draft.value.roll && { game: 'mage', character: draft.value.character, ...draft.value.roll },
)

function setWay(chosen: string | undefined): void {
  const caster = table.value?.pending.find(({ subject }) => subject === draft.value.cast)?.character
  const [opponent] = opponentsOf(table.value, 'mage', caster)
  Object.assign(draft.value, {
    successes: chosen === 'number' ? 1 : undefined,
    character: chosen === 'roll' ? (opponent?.id ?? caster) : undefined,
    roll: chosen === 'roll' ? resistingRoll() : undefined,
    from: chosen === 'earlier' ? earlier.value[0]?.[0] : undefined,
  })
}
</script>

<template>
  <div class="form-rows">
    <FieldRows v-model="draft" :fields="[wayFields[way], target, castField as AnyField]" />
    <div v-if="!keepsDice" class="form-row">
      <span aria-hidden="true">Resist with</span>
      <ChoiceButtons label="Resist with" :model-value="way" :options="ways" @update:model-value="setWay" />
    </div>
    <div v-if="draft.roll" class="intent" data-fields="traits difficulty">
      <TraitSum v-model="draft.roll.traits" game="mage" :sheets="[traitSheetOf(roller)]" />
      <span class="option"
        >at <NumberStepper v-model="draft.roll.difficulty" label="Difficulty" :min="2" :max="10"
      /></span>
      <PoolSum class="push" :forecast />
    </div>
    <div class="throw" data-fields="dice willpower">
      <template v-if="draft.roll">
        <ThrowField
          v-model="draft.roll"
          :way="draft.roll.successes === undefined ? 'faces' : 'total'"
          :pool="forecast?.dice"
          :so-far="forecast"
        />
        <label class="option"><input v-model="draft.roll.willpower" type="checkbox" /> Willpower</label>
      </template>
      <slot name="submit" />
    </div>
  </div>
</template>
