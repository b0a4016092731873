<script setup lang="ts">
import { ref } from 'vue'
import { signed } from '@shared/ledger/words'
import type { IntentFields } from '@shared/mage/intent'
import NumberStepper from '../parts/NumberStepper.vue'
import PopoverPanel from '../parts/PopoverPanel.vue'

const modifiers = defineModel<IntentFields['modifiers']>({ required: true })

const label = ref('')
const value = ref<number | undefined>(-1)

function add(): void {
  modifiers.value = [...modifiers.value, { label: label.value, value: value.value ?? 0 }]
  label.value = ''
}
</script>

<template>
  <PopoverPanel label="Modifiers" game="mage">
    <template #trigger><button type="button" class="link push">Modifiers</button></template>
    <p v-for="(modifier, index) in modifiers" :key="index" class="row">
      {{ modifier.label }} <b class="push">{{ signed(modifier.value) }}</b>
      <button
        type="button"
        class="link"
        :aria-label="`Remove ${modifier.label}`"
        @click="modifiers = modifiers.toSpliced(index, 1)"
      >
        Remove
      </button>
    </p>
    <form class="row" @submit.prevent="add">
      <input
        v-model="label"
        class="field"
        aria-label="Modifier"
        placeholder="What helps or hinders"
        required
      />
      <NumberStepper v-model="value" label="Modifier’s value" :min="-100" :max="100" />
      <button type="submit" class="button">Add</button>
    </form>
  </PopoverPanel>
</template>
