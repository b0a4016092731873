<script setup lang="ts">
import type { CharacterView } from '@shared/table/base/characters/character-view'
import type { AttackForecast } from '@shared/table/features/attacks/foresight/attack-forecast'
import { useRollOptions } from '@renderer/drafts/roll-options'
import type { AttackDraft, StepDraft } from '@renderer/features/attacks/drafts'
import { table } from '@renderer/players/link/table'
import FieldTiles from '@renderer/players/phone/forms/FieldTiles.vue'

/** A defence has no keypad, which is what offers the Excellency and Charms on a roll. */
const draft = defineModel<AttackDraft | StepDraft>({ required: true })
const { forecast, character } = defineProps<{ forecast?: AttackForecast; character: CharacterView }>()

const rows = useRollOptions(
  table,
  draft,
  () => forecast?.usable,
  () => character.id,
)
</script>

<template>
  <FieldTiles v-if="draft.type === 'attack.defend'" :model-value="draft" :rows />
</template>
