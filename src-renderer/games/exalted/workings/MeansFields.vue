<script setup lang="ts">
import { compact } from 'es-toolkit'
import { computed, useId } from 'vue'
import type { SorcererView } from '@shared/games/exalted/game'
import type { MeansFields } from '@shared/games/exalted/workings/intention'
import { meansTable } from '@shared/games/exalted/workings/means'
import { attributeNames, sameTrait } from '@shared/table/base/traits/traits'
import NumberStepper from '@renderer/components/fields/NumberStepper.vue'
import SelectField from '@renderer/components/fields/SelectField.vue'
import TextField from '@renderer/components/fields/TextField.vue'
import { nameOptions } from '@renderer/drafts/fields'
import { useMoment } from '@renderer/host/table'
import { characterOf, everyoneAt } from '@renderer/components/characters/lookup'

/** One Means, with whatever its kind depends on. */
const means = defineModel<MeansFields>({ required: true })
const { character } = defineProps<{ character?: string }>()

const { table } = useMoment()
const grades = computed(() => meansTable[means.value.kind].grades)
const others = computed(() =>
  everyoneAt(table.value).filter(({ id, game }) => game === 'exalted' && id !== character),
)
const sorcerer = computed(() => characterOf(table.value, character) as SorcererView | undefined)
const abilityList = useId()
const abilities = computed(() =>
  Object.keys(sorcerer.value?.sheet.traits ?? {}).filter(
    (name) => ![...attributeNames, 'Essence'].some((other) => sameTrait(other, name)),
  ),
)
const isOnSheet = computed(() => abilities.value.some((name) => sameTrait(name, means.value.label ?? '')))
const spells = computed(() => {
  const { controlSpells = [], spells = [] } = sorcerer.value?.sheet ?? {}
  return new Set(compact([...controlSpells, ...spells, means.value.spell]))
})

function startAfresh(): void {
  Object.assign(means.value, {
    rolls: 1,
    rating: undefined,
    specialty: undefined,
    spell: undefined,
    helper: undefined,
  })
}
</script>

<template>
  <span class="row wrap means" data-fields="kind rolls">
    <select v-model="means.kind" class="field" aria-label="Kind of Means" @change="startAfresh">
      <option v-for="({ name }, kind) in meansTable" :key="kind" :value="kind">{{ name }}</option>
    </select>
    <select v-model="means.rolls" class="field" aria-label="Extra rolls">
      <option v-for="(grade, index) in grades" :key="index" :value="index + 1">
        +{{ index + 1 }}: {{ grade }}
      </option>
      <option v-if="means.rolls > grades.length" :value="means.rolls">+{{ means.rolls }}</option>
    </select>
    <template v-if="means.kind === 'ability' && (!isOnSheet || means.rating !== undefined)">
      <span class="option"
        >Rated <NumberStepper v-model="means.rating" label="Ability rating" :max="10" placeholder="?"
      /></span>
      <label class="option"><input v-model="means.specialty" type="checkbox" /> Specialty</label>
    </template>
    <select v-if="means.kind === 'spell'" v-model="means.spell" class="field" aria-label="Which spell">
      <option :value="undefined">Which spell?</option>
      <option v-for="spell in spells" :key="spell" :value="spell">{{ spell }}</option>
    </select>
    <SelectField
      v-if="means.kind === 'cooperation' && others.length"
      v-model="means.helper"
      label="Who helps"
      :options="nameOptions(others)"
      none="Nobody with a sheet"
    />
    <TextField
      v-model="means.label"
      class="name"
      aria-label="What the Means is"
      placeholder="What it is"
      :list="abilityList"
    />
    <datalist v-if="means.kind === 'ability'" :id="abilityList">
      <option v-for="name in abilities" :key="name" :value="name" />
    </datalist>
  </span>
</template>

<style scoped>
.means {
  flex: 1;
  min-width: 0;
  max-width: 100%;
}
.name {
  flex: 1 1 110px;
  width: 0;
}
</style>
