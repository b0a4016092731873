<script setup lang="ts">
import { computed } from 'vue'
import { total } from '@shared/ledger/sum'
import { durationNames } from '@shared/mage/durations'
import type { MageView } from '@shared/mage/game'
import type { IntentFields, RollFields } from '@shared/mage/intent'
import { describeSpheres, mannerNames } from '@shared/mage/spheres'
import { useRead } from '../host/reading'
import ChoiceButtons from '../parts/ChoiceButtons.vue'
import NumberStepper from '../parts/NumberStepper.vue'
import PopoverPanel from '../parts/PopoverPanel.vue'
import ReckonedFigure from '../parts/ReckonedFigure.vue'
import SumList from '../parts/SumList.vue'
import { useMoment } from '../table/table'
import ModifierPicker from './ModifierPicker.vue'
import ParadoxAtStake from './ParadoxAtStake.vue'
import SphereDots from './SphereDots.vue'
import ThrowRow from './ThrowRow.vue'

const draft = defineModel<IntentFields & { roll?: Partial<RollFields> }>({ required: true })
defineProps<{ correcting?: boolean }>()
const emit = defineEmits<{ send: [changes: object] }>()

const { table, viewpoint } = useMoment()
const caster = computed(
  () => table.value?.characters.find(({ id }) => id === draft.value.character) as MageView | undefined,
)
const { view: outlook } = useRead('cast.plan', () => {
  const { character, spheres, manner, modifiers, targets, duration, threshold, potency, needed, roll } =
    draft.value
  return {
    ...viewpoint.value,
    character,
    spheres,
    manner,
    modifiers,
    targets,
    duration,
    threshold,
    potency,
    needed,
    roll,
  }
})
</script>

<template>
  <div>
    <div class="intent" data-fields="character effect spheres manner">
      <slot name="lead" />
      <input
        v-model="draft.effect"
        class="field story"
        aria-label="Effect"
        placeholder="the effect"
        autocomplete="off"
      />
      <PopoverPanel label="Spheres" game="mage">
        <template #trigger>
          <button
            type="button"
            class="field spheres"
            :aria-label="`Spheres: ${describeSpheres(draft.spheres) || 'none'}`"
          >
            <span class="clip">{{ describeSpheres(draft.spheres) || 'Choose Spheres' }}</span>
          </button>
        </template>
        <SphereDots v-model="draft.spheres" :known="caster?.sheet.spheres" />
      </PopoverPanel>
      <ChoiceButtons v-model="draft.manner" label="Manner" :options="mannerNames" />
    </div>
    <div class="reckoning" data-fields="modifiers targets duration threshold potency needed">
      <ReckonedFigure label="Difficulty" :figure="outlook && total(outlook.difficulty)">
        <template #control><ModifierPicker v-model="draft.modifiers" /></template>
        <SumList :terms="outlook?.difficulty ?? []" />
      </ReckonedFigure>
      <ReckonedFigure label="Successes needed" :figure="outlook && total(outlook.needed)">
        <ul v-if="draft.needed === undefined" class="sum">
          <li><span>Targets</span> <NumberStepper v-model="draft.targets" label="Targets" /></li>
          <li>
            <span class="clip">Duration: {{ durationNames[draft.duration ?? 0] ?? 'permanent' }}</span>
            <NumberStepper v-model="draft.duration" label="Duration" />
          </li>
          <li><span>Threshold</span> <NumberStepper v-model="draft.threshold" label="Threshold" /></li>
          <li><span>Potency</span> <NumberStepper v-model="draft.potency" label="Potency" :min="1" /></li>
        </ul>
        <ul v-else class="sum">
          <li>
            <span>Set outright</span>
            <NumberStepper
              :model-value="draft.needed"
              label="Successes needed"
              :min="1"
              @update:model-value="draft.needed = $event ?? draft.needed"
            />
          </li>
        </ul>
        <button
          type="button"
          class="link"
          @click="draft.needed = draft.needed === undefined ? total(outlook?.needed ?? []) || 1 : undefined"
        >
          {{ draft.needed === undefined ? 'Set outright' : 'Work it out' }}
        </button>
      </ReckonedFigure>
      <ParadoxAtStake :paradox="outlook?.paradox" />
    </div>
    <ThrowRow v-if="draft.roll" v-model="draft.roll" :outlook>
      <slot name="submit" />
      <button
        v-if="!correcting"
        type="button"
        class="button large"
        title="Begin the cast, and roll later"
        @click="emit('send', { roll: undefined })"
      >
        Begin
      </button>
    </ThrowRow>
    <slot v-else name="submit" />
  </div>
</template>

<style scoped>
.spheres {
  max-width: 190px;
}
</style>
