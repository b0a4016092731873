<script setup lang="ts">
import { computed } from 'vue'
import type { CharacterView } from '@shared/table/base/characters/character-view'
import type { Draft } from '@renderer/drafts/draft'
import { nameOptions } from '@renderer/drafts/fields'
import PickTile from '@renderer/players/controls/PickTile.vue'
import TypedTile from '@renderer/players/controls/TypedTile.vue'
import { table } from '@renderer/players/link/table'
import FormFrame from '@renderer/players/phone/forms/FormFrame.vue'
import WriteButton from '@renderer/players/phone/WriteButton.vue'
import { opponentsOf } from '../opposition/opposing'
import TraitTiles from './TraitTiles.vue'

/** Asks one character for a roll against one of her own. */
const draft = defineModel<Draft<'roll.ask'>>({ required: true })
const { character } = defineProps<{ character: CharacterView }>()
const emit = defineEmits<{ send: [] }>()

const opponents = computed(() => nameOptions(opponentsOf(table.value, draft.value.game, character.id)))
</script>

<template>
  <FormFrame>
    <div class="tiles">
      <PickTile
        :model-value="draft.characters?.[0]"
        label="Who rolls"
        :options="opponents"
        @update:model-value="draft.characters = $event ? [$event] : []"
      />
      <TraitTiles v-model="draft.traits" :character />
      <TypedTile v-model="draft.difficulty" label="Difficulty" />
    </div>
    <template #foot><WriteButton class="primary" @click="emit('send')">Ask</WriteButton></template>
  </FormFrame>
</template>
