<script setup lang="ts">
import { ref } from 'vue'
import type { PersonalSheet } from '@shared/table/base/sheets/sheet-schemas'
import type { TraitSheet } from '@shared/table/base/traits/trait-fields'
import TraitSections from '@renderer/components/traits/TraitSections.vue'
import { gameUi } from '@renderer/games/registry'
import SheetDetails from '../sections/SheetDetails.vue'

/** The rest of a sheet, for a form that starts with only what magic needs. */
const sheet = defineModel<Partial<TraitSheet> & PersonalSheet>({ required: true })
defineProps<{ game: string }>()

const hasTraits = ref(Object.keys(sheet.value.traits ?? {}).length > 0 && sheet.value.being !== 'spirit')
const hasDetails = ref(Object.keys(sheet.value.details ?? {}).length > 0)
</script>

<template>
  <div v-if="gameUi(game)?.Sheet || hasDetails">
    <TraitSections v-if="hasTraits" v-model="sheet" :game editing />
    <SheetDetails v-if="hasDetails" v-model="sheet" :game editing />
    <p v-if="gameUi(game)?.Sheet" class="sheet-links">
      <button v-if="!hasTraits" type="button" class="link" @click="hasTraits = true">
        + Attributes, Abilities and Backgrounds
      </button>
      <button v-if="!hasDetails" type="button" class="link" @click="hasDetails = true">+ Details</button>
    </p>
  </div>
</template>
