<script setup lang="ts">
import { watch } from 'vue'
import type { CharacterView } from '@shared/table/base/characters/character-view'
import type { Draft } from '@renderer/drafts/draft'
import { useRead } from '@renderer/drafts/reads'
import TypedTile from '@renderer/players/controls/TypedTile.vue'
import TraitTiles from '../../rolls/seat/TraitTiles.vue'
import { planOfNew } from '../drafts'
import TaskFrame from './TaskFrame.vue'

const draft = defineModel<Draft<'task.begin'>>({ required: true })
defineProps<{ character: CharacterView }>()
const emit = defineEmits<{ send: [] }>()

const { view: forecast, problem } = useRead('task.plan', () => draft.value.traits && planOfNew(draft.value))

// A player cannot move the date, so a task with intervals begins without its first roll.
watch(
  () => Boolean(draft.value.intervalDays),
  (isWaiting) => (draft.value.roll = isWaiting ? undefined : {}),
)
</script>

<template>
  <TaskFrame :model-value="draft.roll" :character :forecast :problem="problem?.message" @send="emit('send')">
    <input v-model.trim="draft.label" class="field" aria-label="Task" placeholder="What it is" />
    <div class="tiles">
      <TraitTiles v-model="draft.traits" :character />
      <TypedTile v-model="draft.difficulty" label="Difficulty" />
      <TypedTile v-model="draft.goal" label="Goal" />
      <TypedTile v-model="draft.terminus" label="Rolls each" placeholder="any" />
      <TypedTile v-model="draft.intervalDays" label="Days a roll" placeholder="0" />
    </div>
  </TaskFrame>
</template>
