<script setup lang="ts">
import { inject } from 'vue'
import type { AttackForecast } from '@shared/table/features/attacks/foresight/attack-forecast'
import ChoiceButtons from '@renderer/components/fields/ChoiceButtons.vue'
import NumberStepper from '@renderer/components/fields/NumberStepper.vue'
import type { AttackDraft } from '@renderer/features/attacks/drafts'
import { marginKey } from '@renderer/forms/margin'
import { rangeOptions, styleOptions } from './drafts'

const draft = defineModel<AttackDraft>({ required: true })
defineProps<{ forecast?: AttackForecast }>()

const margin = inject(marginKey)
</script>

<template>
  <span class="row push" data-fields="style range">
    <select
      v-if="forecast?.blow?.isRanged"
      class="field option"
      aria-label="Range"
      :value="draft.range ?? 'short'"
      @change="draft.range = ($event.target as HTMLSelectElement).value as AttackDraft['range']"
    >
      <option v-for="[value, label] in rangeOptions" :key="value" :value>{{ label }}</option>
    </select>
    <ChoiceButtons
      label="Style"
      :model-value="draft.style ?? 'withering'"
      :options="styleOptions"
      @update:model-value="draft.style = $event === 'decisive' ? $event : undefined"
    />
    <Teleport v-if="margin" :to="margin" defer>
      <span class="option" title="Added to the target’s Defence, as for cover or a stunt">
        <NumberStepper
          v-model="draft.defenceBonus"
          label="Defence bonus"
          :min="-100"
          :max="100"
          placeholder="0"
        />
        Defence
      </span>
    </Teleport>
  </span>
</template>
