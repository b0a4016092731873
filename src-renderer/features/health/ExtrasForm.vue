<script setup lang="ts">
import { computed } from 'vue'
import ChoiceButtons from '@renderer/components/fields/ChoiceButtons.vue'
import NumberStepper from '@renderer/components/fields/NumberStepper.vue'
import StoryField from '@renderer/components/fields/StoryField.vue'
import LevelsField from '@renderer/components/health/LevelsField.vue'
import type { Draft } from '@renderer/drafts/draft'
import { gameOptions, rollingGames } from '@renderer/games/registry'
import { useMoment } from '@renderer/host/table'
import ExtrasArms from '../items/editing/ExtrasArms.vue'

const draft = defineModel<Draft<'extras.add'>>({ required: true })
defineProps<{ correcting?: boolean }>()

const { table } = useMoment()
const offered = computed(() => gameOptions(rollingGames(table.value)))
</script>

<template>
  <div>
    <div class="intent" data-fields="name count first defaultPool">
      <StoryField v-model="draft.name" class="name" label="Name" placeholder="Guard" required />
      <span v-if="correcting" class="option">×{{ draft.count }}</span>
      <span v-else class="option"
        >× <NumberStepper v-model="draft.count" label="How many" :min="1" :max="100"
      /></span>
      <span v-if="correcting && draft.first !== undefined" class="option"
        >from <NumberStepper v-model="draft.first" label="First number" :min="1" :max="999"
      /></span>
      <span class="option"
        ><NumberStepper v-model="draft.defaultPool" label="Dice" :min="1" :max="100" /> dice</span
      >
    </div>
    <ExtrasArms v-if="draft.game" v-model="draft.items" :game="draft.game" />
    <div class="throw" data-fields="healthLevels game">
      <label class="option">Health levels <LevelsField v-model="draft.healthLevels" size="13" /></label>
      <ChoiceButtons v-if="offered.length > 1" v-model="draft.game" label="Game" :options="offered" />
      <slot name="submit" />
    </div>
    <small
      >They roll these dice for everything, their numbers are hidden, and they are gone when the scene
      ends.</small
    >
  </div>
</template>

<style scoped>
small {
  display: block;
  margin-top: var(--space-2);
}
</style>
