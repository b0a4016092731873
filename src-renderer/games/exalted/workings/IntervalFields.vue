<script setup lang="ts">
import { watch } from 'vue'
import type { Draft } from '@renderer/forms/draft'
import { useRead } from '@renderer/host/live-reads'
import { useMoment } from '@renderer/host/table'
import { rollIn, type RollDraft } from '../drafts'
import IntervalNotice from './IntervalNotice.vue'
import RollRow from '../RollRow.vue'
import { useUsualDice } from './usual-dice'

const draft = defineModel<RollDraft & Draft<'working.roll' | 'working.miss'>>({ required: true })
/** With `missing`, there is no roll to type. */
const { correcting, missing } = defineProps<{ correcting?: boolean; missing?: boolean }>()

const usual = useUsualDice()
if (!correcting && !missing) {
  watch(
    () => [draft.value, usual.value[draft.value.working ?? '']] as const,
    ([, dice]) => (draft.value.bonusDice = dice ?? draft.value.bonusDice),
    { immediate: true },
  )
  watch(
    () => [draft.value, draft.value.bonusDice] as const,
    ([now, dice], [before]) => now === before && now.working && (usual.value[now.working] = dice),
  )
}

const { viewpoint } = useMoment()
const { view: forecast } = useRead('working.next', () => {
  const { working } = draft.value
  return working === undefined ? undefined : { ...viewpoint.value, working, ...rollIn(draft.value) }
})
</script>

<template>
  <IntervalNotice :forecast />
  <div v-if="missing" class="throw">
    <small>A missed interval uses none of the working’s rolls.</small><slot />
  </div>
  <RollRow
    v-else
    v-model="draft"
    :forecast
    :correcting
    :aside="forecast?.makes === undefined ? undefined : `makes ${forecast.makes} of ${forecast.goal}`"
    ><slot
  /></RollRow>
</template>
