<script setup lang="ts">
import { computed } from 'vue'
import { characterOf } from '@renderer/components/characters/lookup'
import NumberStepper from '@renderer/components/fields/NumberStepper.vue'
import TextField from '@renderer/components/fields/TextField.vue'
import type { Changes, Draft } from '@renderer/drafts/draft'
import { useMomentRead } from '@renderer/drafts/moment-read'
import { useMoment } from '@renderer/host/table'
import { traitSheetOf } from '../rolls/drafts'
import TraitSum from '../rolls/TraitSum.vue'
import { planOfNew } from './drafts'
import TaskThrow from './TaskThrow.vue'

const draft = defineModel<Draft<'task.begin'>>({ required: true })
defineProps<{ correcting?: boolean }>()
const emit = defineEmits<{ send: [changes: Changes<'task.begin'>] }>()

const { table } = useMoment()
const leader = computed(() => characterOf(table.value, draft.value.character))
const { view: forecast } = useMomentRead('task.plan', () => draft.value.traits && planOfNew(draft.value))
</script>

<template>
  <div>
    <div class="intent" data-fields="character label traits">
      <slot name="lead" />
      <TextField v-model="draft.label" class="story name" aria-label="Task" placeholder="what it is" />
      <TraitSum v-model="draft.traits" :game="leader?.game" :sheets="[traitSheetOf(leader)]" />
    </div>
    <div class="row wrap terms" data-fields="difficulty goal terminus intervalDays">
      <span class="option"
        >at <NumberStepper v-model="draft.difficulty" label="Difficulty" :max="100"
      /></span>
      <span class="option"
        >needs <NumberStepper v-model="draft.goal" label="Goal" :min="1" :max="1000"
      /></span>
      <span class="option"
        >in
        <NumberStepper v-model="draft.terminus" label="Rolls each" :min="1" :max="100" placeholder="any" />
        rolls each</span
      >
      <span class="option"
        ><NumberStepper v-model="draft.intervalDays" label="Days a roll" :max="36500" placeholder="0" /> days
        a roll</span
      >
      <button
        v-if="!correcting && draft.roll"
        type="button"
        class="link push"
        @click="emit('send', { roll: undefined })"
      >
        Roll later
      </button>
    </div>
    <TaskThrow
      v-if="draft.roll"
      v-model="draft.roll"
      :forecast
      :character="draft.character"
      :secret="draft.secret"
      :correcting
    >
      <slot name="submit" />
    </TaskThrow>
    <div v-else class="throw"><slot name="submit" /></div>
  </div>
</template>

<style scoped>
.terms {
  margin-top: var(--space-2);
  column-gap: var(--space-2);
}
</style>
