<script setup lang="ts">
import { computed } from 'vue'
import type { RollDraft } from '@renderer/features/rolls/drafts'
import PickTile from '@renderer/players/controls/PickTile.vue'
import { table } from '@renderer/players/link/table'
import { against, intimacyIn, intimacyOptions, targetOptions, valueOptions, withIntimacy } from '../drafts'

const draft = defineModel<RollDraft>({ required: true })
const targets = computed(() => targetOptions(table.value, draft.value.character))
const intimacies = computed(() => intimacyOptions(table.value, draft.value.versus))
</script>

<template>
  <PickTile
    v-if="targets.length"
    :model-value="draft.versus?.character ?? ''"
    label="Versus"
    :options="[['', 'Nobody'], ...targets]"
    @update:model-value="draft.versus = against($event, draft.versus)"
  />
  <template v-if="draft.versus">
    <PickTile
      :model-value="draft.versus.value"
      label="Static value"
      :options="valueOptions"
      @update:model-value="draft.versus = $event && { character: draft.versus.character, value: $event }"
    />
    <PickTile
      v-if="intimacies.length"
      :model-value="intimacyIn(draft.versus)"
      label="Intimacy"
      :options="intimacies"
      @update:model-value="draft.versus = withIntimacy(draft.versus, $event)"
    />
  </template>
</template>
