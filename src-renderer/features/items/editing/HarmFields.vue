<script setup lang="ts">
import NumberStepper from '@renderer/components/fields/NumberStepper.vue'
import SelectField from '@renderer/components/fields/SelectField.vue'
import { damageKindOptions } from '@renderer/components/health/kind-options'
import type { TypedItem } from './typed-item'

/** A weapon's damage. `usual` is what the game takes where nothing is typed. */
const item = defineModel<TypedItem>({ required: true })
defineProps<{ usual: { damage?: number; strength: boolean } }>()
</script>

<template>
  <div class="item-row" data-fields="damage strength damageKind">
    <small>Damage</small>
    <span class="row">
      <NumberStepper
        v-model="item.damage"
        label="Damage"
        :min="-100"
        :max="100"
        :placeholder="`${usual.damage ?? 'usual'}`"
      />
      <label class="option">
        <input
          type="checkbox"
          :checked="item.strength ?? usual.strength"
          @change="item.strength = !(item.strength ?? usual.strength)"
        />
        + Strength
      </label>
      <SelectField
        v-model="item.damageKind"
        label="Kind of damage"
        :options="damageKindOptions"
        usual="lethal"
      />
    </span>
  </div>
</template>
