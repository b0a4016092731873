<script setup lang="ts">
import { computed } from 'vue'
import { total } from '@shared/ledger/model/sum'
import { characterOf, everyoneAt } from '@renderer/components/characters/lookup'
import { useMomentRead } from '@renderer/drafts/moment-read'
import { useMoment } from '@renderer/host/table'
import { traitSheetOf } from '../rolls/drafts'
import TraitSum from '../rolls/TraitSum.vue'
import { planOfRoll, type TaskRoll } from './drafts'
import TaskThrow from './TaskThrow.vue'

const draft = defineModel<TaskRoll>({ required: true })
defineProps<{ correcting?: boolean }>()

const { table } = useMoment()
const { view: forecast } = useMomentRead('task.plan', () => planOfRoll(draft.value))
const task = computed(() => table.value?.pending.find(({ subject }) => subject === draft.value.task))
const roller = computed(() => characterOf(table.value, draft.value.character ?? task.value?.character))
const rollers = computed(() =>
  everyoneAt(table.value).filter(
    ({ id, game, retired }) => game === task.value?.game && (!retired || id === roller.value?.id),
  ),
)
const who = computed({
  get: () => roller.value?.id,
  set: (id) => (draft.value.character = id === task.value?.character ? undefined : id),
})
</script>

<template>
  <div>
    <div class="intent" data-fields="task character traits">
      <slot name="lead" />
      <h3 class="object">
        <cite>{{ task?.title }}</cite>
      </h3>
      <small v-if="task?.tally && forecast"
        >{{ task.tally.made }} of {{ task.tally.of }}, at {{ total(forecast.difficulty) }}</small
      >
      <span class="row wrap push">
        <TraitSum
          v-model="draft.traits"
          :game="roller?.game"
          :sheets="[traitSheetOf(roller)]"
          none="usual traits"
        />
        <select v-if="rollers && rollers.length > 1" v-model="who" class="field" aria-label="Who rolls">
          <option v-for="{ id, name } in rollers" :key="id" :value="id">{{ name }}</option>
        </select>
      </span>
    </div>
    <TaskThrow v-model="draft" :forecast :character="roller?.id" :secret="draft.secret" :correcting>
      <slot name="submit" />
    </TaskThrow>
  </div>
</template>
