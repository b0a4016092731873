<script setup lang="ts">
import { omit } from 'es-toolkit'
import type { HeroSheet, Sphere } from '@shared/games/mastery/sheet'
import { itemKinds, sphereKinds, usesUp } from '@shared/games/mastery/vocabulary'
import NumberStepper from '@renderer/components/fields/NumberStepper.vue'
import SelectField from '@renderer/components/fields/SelectField.vue'
import TextField from '@renderer/components/fields/TextField.vue'
import NamedRows from './NamedRows.vue'
import RatingField from '../RatingField.vue'

type Part = 'ratings' | 'spheres' | 'items' | 'virtues'

const sheet = defineModel<HeroSheet & { ap?: number }>({ required: true })
defineProps<{ opening?: boolean }>()

const keyword: Sphere = { kind: 'keyword', abilities: [] }
const sphereOf = (name: string): Sphere => sheet.value.spheres[name] ?? keyword
const textOf = ({ target }: Event): string => (target as HTMLInputElement).value

function put(part: Part, name: string, value: unknown): void {
  Object.assign(sheet.value[part], { [name]: value })
}

function change(part: Exclude<Part, 'ratings'>, name: string, fields: object): void {
  put(part, name, { ...(sheet.value[part][name] ?? keyword), ...fields })
}

function remove(name: string, ...parts: Part[]): void {
  for (const part of parts)
    Object.assign(sheet.value, { [part]: omit<Record<string, unknown>, string>(sheet.value[part], [name]) })
}

function abilitiesIn(event: Event): string[] {
  return textOf(event)
    .split(',')
    .map((ability) => ability.trim())
    .filter(Boolean)
}
</script>

<template>
  <div class="form-rows" data-fields="sheet">
    <NamedRows
      v-slot="{ row: name }"
      legend="Spheres and keywords"
      noun="sphere or keyword"
      :names="Object.keys(sheet.ratings)"
      example="Hunter 5w"
      @add="(name, rating = 13) => put('ratings', name, rating)"
      @rate="(name, rating) => put('ratings', name, rating)"
      @remove="remove($event, 'ratings', 'spheres')"
    >
      <RatingField
        :label="`${name} rating`"
        :model-value="sheet.ratings[name]"
        @update:model-value="put('ratings', name, $event)"
      />
      <SelectField
        :model-value="sphereOf(name).kind"
        :label="`${name} kind`"
        :options="sphereKinds"
        @update:model-value="change('spheres', name, { kind: $event })"
      />
      <template v-if="sphereOf(name).kind === 'ability'">
        <input
          class="field words"
          :aria-label="`${name} abilities`"
          placeholder="abilities, with commas"
          :value="sphereOf(name).abilities.join(', ')"
          @change="change('spheres', name, { abilities: abilitiesIn($event) })"
        />
        <span class="option">
          room for
          <NumberStepper
            :label="`${name} room`"
            placeholder="any"
            :model-value="sphereOf(name).room"
            @update:model-value="change('spheres', name, { room: $event })"
          />
        </span>
      </template>
      <input
        v-else
        class="field words"
        :aria-label="`${name} conditions`"
        placeholder="conditions or relationships"
        :value="sphereOf(name).conditions"
        @input="change('spheres', name, { conditions: textOf($event) || undefined })"
      />
    </NamedRows>

    <NamedRows
      v-slot="{ row: name }"
      legend="Bonuses, Lessons, Blessings and charms"
      noun="bonus or item"
      :names="Object.keys(sheet.items)"
      example="Drum +2"
      @add="(name, bonus = 1) => put('items', name, { kind: 'tool', bonus, usedUp: 'never' })"
      @rate="(name, bonus) => change('items', name, { bonus })"
      @remove="remove($event, 'items')"
    >
      <NumberStepper
        :label="`${name} bonus`"
        :min="-1000"
        :model-value="sheet.items[name]?.bonus"
        @update:model-value="change('items', name, { bonus: $event })"
      />
      <SelectField
        :model-value="sheet.items[name]?.kind"
        :label="`${name} kind`"
        :options="itemKinds"
        @update:model-value="change('items', name, { kind: $event })"
      />
      <SelectField
        :model-value="sheet.items[name]?.usedUp"
        :label="`Whether ${name} is used up`"
        :options="usesUp"
        @update:model-value="change('items', name, { usedUp: $event })"
      />
      <input
        class="field words"
        :aria-label="`${name} conditions`"
        placeholder="conditions"
        :value="sheet.items[name]?.conditions"
        @input="change('items', name, { conditions: textOf($event) || undefined })"
      />
    </NamedRows>

    <NamedRows
      v-slot="{ row: name }"
      legend="Virtues"
      noun="virtue"
      :names="Object.keys(sheet.virtues)"
      example="Loyal 4"
      @add="(name, value = 3) => put('virtues', name, { value, onTable: false })"
      @rate="(name, value) => change('virtues', name, { value })"
      @remove="remove($event, 'virtues')"
    >
      <RatingField
        :label="`${name} value`"
        :model-value="sheet.virtues[name]?.value"
        @update:model-value="change('virtues', name, { value: $event })"
      />
      <label class="option">
        <input
          type="checkbox"
          :checked="sheet.virtues[name]?.onTable"
          @change="change('virtues', name, { onTable: !sheet.virtues[name]?.onTable })"
        />
        On the table
      </label>
    </NamedRows>

    <label class="form-row">
      <span>Concentration</span>
      <TextField v-model="sheet.concentration" placeholder="a kind of magic, if any" />
    </label>
    <div v-if="opening" class="form-row">
      <span aria-hidden="true">AP</span><NumberStepper v-model="sheet.ap" label="AP" placeholder="0" />
    </div>
  </div>
</template>

<style scoped>
.words {
  flex: 1 1 90px;
  width: 0;
}
</style>
