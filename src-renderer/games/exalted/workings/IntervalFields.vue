<script setup lang="ts">
import type { Draft } from '@renderer/forms/draft'
import { useRead } from '@renderer/host/live-reads'
import { useMoment } from '@renderer/host/table'
import { rollIn, type RollDraft } from '../drafts'
import IntervalNotice from './IntervalNotice.vue'
import RollRow from '../RollRow.vue'

const draft = defineModel<RollDraft & Draft<'working.roll' | 'working.miss'>>({ required: true })
/** With `missing`, there is no roll to type. */
defineProps<{ correcting?: boolean; missing?: boolean }>()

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
