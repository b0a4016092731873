<script setup lang="ts">
import { ChevronDown } from '@lucide/vue'
import { modifierKinds, modifierLine } from '@shared/games/mage/design/modifiers'
import { describeSpheres } from '@shared/games/mage/spheres'
import { signed } from '@shared/ledger/wording/words'
import type { CharacterView } from '@shared/table/base/characters/character-view'
import NumberStepper from '@renderer/components/fields/NumberStepper.vue'
import SelectField from '@renderer/components/fields/SelectField.vue'
import PopoverPanel from '@renderer/components/layout/PopoverPanel.vue'
import HarmFields from '@renderer/features/items/editing/HarmFields.vue'
import type { TypedItem } from '@renderer/features/items/editing/typed-item'
import { traitSheetOf } from '@renderer/features/rolls/drafts'
import TraitSum from '@renderer/features/rolls/TraitSum.vue'
import SphereDots from '../SphereDots.vue'

const item = defineModel<TypedItem>({ required: true })
defineProps<{ owner?: CharacterView; figures?: { traits?: string[] }; short?: boolean }>()

const instruments = modifierKinds.flatMap((kind) => {
  const { heading, label, values } = modifierLine(kind)
  return heading === 'Instruments' ? [[kind, `${label} ${signed(values[0] ?? 0)}`] as const] : []
})
</script>

<template>
  <template v-if="item.kind === 'weapon'">
    <div v-if="!short" class="item-row" data-fields="traits accuracy pool difficulty">
      <small>Rolls</small>
      <span class="row">
        <template v-if="item.pool === undefined">
          <TraitSum
            :model-value="item.traits ?? figures?.traits"
            game="mage"
            :sheets="[traitSheetOf(owner)]"
            @update:model-value="item.traits = $event"
          />
          <span class="option">
            <NumberStepper v-model="item.accuracy" label="Accuracy" :min="-100" :max="100" placeholder="0" />
            accuracy
          </span>
        </template>
        <span class="option">
          at <NumberStepper v-model="item.difficulty" label="Difficulty" :min="2" :max="10" placeholder="6" />
        </span>
        <span class="option">
          <NumberStepper v-model="item.pool" label="Fixed pool" :min="1" :max="100" placeholder="no" />
          fixed dice
        </span>
      </span>
    </div>
    <HarmFields :model-value="item" :usual="{ damage: 0, strength: false }" />
  </template>
  <div v-else-if="item.kind === 'armour'" class="item-row" data-fields="soak penalty">
    <small>Soak</small>
    <span class="row">
      <span class="option"
        ><NumberStepper v-model="item.soak" label="Soak" :max="100" placeholder="0" /> dice</span
      >
      <span class="option">
        <NumberStepper v-model="item.penalty" label="Penalty" :max="100" placeholder="0" /> off Dexterity
      </span>
    </span>
  </div>
  <div v-else-if="item.kind === 'instrument'" class="item-row" data-fields="modifier">
    <small>Is</small>
    <span class="row">
      <SelectField v-model="item.modifier" label="Counts as" :options="instruments" usual="personalized" />
    </span>
  </div>
  <div v-else-if="item.kind === 'wonder'" class="item-row" data-fields="arete spheres rotes">
    <small>Arete</small>
    <span class="row">
      <NumberStepper v-model="item.arete" label="Its Arete" :max="100" placeholder="0" />
      <PopoverPanel label="Its Spheres" game="mage">
        <template #trigger>
          <button type="button" class="field spheres">
            <span class="clip">{{ describeSpheres(item.spheres ?? {}) || 'Choose Spheres' }}</span>
            <ChevronDown :size="14" />
          </button>
        </template>
        <SphereDots :model-value="item.spheres ?? {}" @update:model-value="item.spheres = $event" />
      </PopoverPanel>
    </span>
    <small>Rotes</small>
    <span class="row">
      <span v-for="(rote, index) in item.rotes" :key="index">
        <cite>{{ rote.name }}</cite>
        <button
          type="button"
          class="link forget"
          :aria-label="`Forget ${rote.name}`"
          @click="item.rotes = item.rotes?.toSpliced(index, 1)"
        >
          Forget
        </button>
      </span>
      <small v-if="!item.rotes?.length">Build a cast with it, then choose Save as rote.</small>
    </span>
  </div>
</template>

<style scoped>
.spheres {
  max-width: 100%;
}
.forget {
  margin-left: var(--space-2);
}
</style>
