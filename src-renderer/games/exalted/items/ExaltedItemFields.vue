<script setup lang="ts">
import { upperFirst } from 'es-toolkit'
import { computed, ref } from 'vue'
import type { CharacterView } from '@shared/table/base/characters/character-view'
import { listTraits } from '@shared/table/base/traits/traits'
import NumberStepper from '@renderer/components/fields/NumberStepper.vue'
import SelectField from '@renderer/components/fields/SelectField.vue'
import { useTraitLists } from '@renderer/components/traits/sheet-traits'
import HarmFields from '@renderer/features/items/editing/HarmFields.vue'
import type { TypedItem } from '@renderer/features/items/editing/typed-item'
import { traitSheetOf } from '@renderer/features/rolls/drafts'
import TraitSelect from '@renderer/features/rolls/TraitSelect.vue'
import CostRows from './CostRows.vue'

const weights = { light: 'Light', medium: 'Medium', heavy: 'Heavy' }
const overtyped = {
  weapon: ['accuracy', 'defence', 'overwhelming'],
  armour: ['soak', 'hardness', 'penalty'],
} as const
type Figure = (typeof overtyped)[keyof typeof overtyped][number] | 'damage'

const item = defineModel<TypedItem>({ required: true })
const { owner, short } = defineProps<{
  owner?: CharacterView
  figures?: Partial<Record<Figure, number>>
  short?: boolean
}>()

const lists = useTraitLists()
const abilities = computed(() => {
  const ofGame = lists.value?.exalted
  return ofGame ? listTraits(ofGame, traitSheetOf(owner)).filter(({ kind }) => kind === 'ability') : []
})
const arms = computed(() =>
  item.value.kind === 'weapon' || item.value.kind === 'armour' ? item.value.kind : undefined,
)
const isCostAsked = ref(Boolean(item.value.cost ?? item.value.duration ?? item.value.tricks))
const showsCost = computed(() => isCostAsked.value || item.value.kind === 'charm' || item.value.artifact)
</script>

<template>
  <div v-if="arms || item.kind === 'charm'" class="item-row" data-fields="ability weight artifact">
    <small>{{ arms ? 'Weight' : 'Ability' }}</small>
    <span class="row">
      <template v-if="arms">
        <SelectField v-model="item.weight" label="Weight" :options="weights" usual="light" />
        <label class="option"><input v-model="item.artifact" type="checkbox" /> Artifact</label>
      </template>
      <TraitSelect
        v-if="item.kind !== 'armour'"
        v-model="item.ability"
        label="Ability"
        :traits="abilities"
        :none="arms ? 'Brawl' : 'None'"
        abilities-first
      />
    </span>
  </div>
  <template v-if="!short">
    <HarmFields
      v-if="arms === 'weapon'"
      :model-value="item"
      :usual="{ damage: figures?.damage, strength: true }"
    />
    <div v-if="arms" class="item-row" :data-fields="`pool ${overtyped[arms].join(' ')}`">
      <small>Figures</small>
      <span class="row">
        <span v-for="name in overtyped[arms]" :key="name" class="option">
          <NumberStepper
            v-model="item[name]"
            :label="upperFirst(name)"
            :min="-100"
            :max="100"
            :placeholder="`${figures?.[name] ?? ''}`"
          />
          {{ name }}
        </span>
        <span v-if="arms === 'weapon'" class="option">
          <NumberStepper v-model="item.pool" label="Fixed pool" :min="1" :max="100" placeholder="no" />
          fixed dice
        </span>
      </span>
    </div>
    <CostRows v-if="showsCost" :model-value="item" />
    <p v-else-if="item.kind !== 'intimacy'" class="item-row">
      <span />
      <span><button type="button" class="link" @click="isCostAsked = true">+ Cost</button></span>
    </p>
  </template>
</template>
