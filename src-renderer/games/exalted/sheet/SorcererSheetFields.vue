<script setup lang="ts">
import { circleNames } from '@shared/games/exalted/circles'
import { hasMotes } from '@shared/games/exalted/motes/exalts'
import type { SorcererSheet } from '@shared/games/exalted/sheet'
import ChoiceButtons from '@renderer/components/fields/ChoiceButtons.vue'
import DotsInput from '@renderer/components/fields/DotsInput.vue'
import NumberStepper from '@renderer/components/fields/NumberStepper.vue'
import EssenceFields from '../motes/EssenceFields.vue'
import ExaltSelect from '../motes/ExaltSelect.vue'
import KnownSpells from './KnownSpells.vue'

const sheet = defineModel<SorcererSheet & { currentWillpower?: number }>({ required: true })
defineProps<{ opening?: boolean }>()

const ratings = [
  ['intelligence', 'Intelligence', 5],
  ['occult', 'Occult', 5],
  ['willpower', 'Willpower', 10],
] as const
</script>

<template>
  <div class="form-rows" data-fields="sheet">
    <div class="form-row roomy">
      <span aria-hidden="true">Exalt</span>
      <span class="row wrap">
        <ExaltSelect v-model="sheet.exalt" />
        <EssenceFields v-if="hasMotes(sheet)" :model-value="sheet" />
      </span>
    </div>
    <div v-for="[trait, label, dots] in ratings" :key="trait" class="form-row">
      <span aria-hidden="true">{{ label }}</span><DotsInput v-model="sheet[trait]" :label :of="dots" />
    </div>
    <div class="form-row roomy">
      <span aria-hidden="true">Sorcery</span>
      <ChoiceButtons
        v-model="sheet.circle"
        label="Sorcery circle"
        :options="{ ...circleNames, none: 'None' }"
      />
    </div>
    <div class="form-row roomy"><span aria-hidden="true">Spells</span><KnownSpells v-model="sheet" /></div>
    <div v-if="opening" class="form-row">
      <span aria-hidden="true">Holds now</span>
      <span class="option"
        ><NumberStepper v-model="sheet.currentWillpower" label="Willpower now" placeholder="full" :max="10" />
        Willpower</span
      >
    </div>
  </div>
</template>
