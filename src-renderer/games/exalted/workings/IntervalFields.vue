<script setup lang="ts">
import { omit } from 'es-toolkit'
import { computed } from 'vue'
import type { Draft } from '@renderer/drafts/draft'
import type { RollDraft } from '../rolls/roll-draft'
import IntervalNotice from './IntervalNotice.vue'
import { useNextInterval } from './next-interval'
import RollRow from '../rolls/RollRow.vue'
import { overUsual } from './usual-aids'

const draft = defineModel<RollDraft & Draft<'working.roll' | 'working.miss'>>({ required: true })
/** With `missing`, there is no roll to type. */
defineProps<{ correcting?: boolean; missing?: boolean }>()

const { view: forecast } = useNextInterval(draft)
// The bonus dice show as a placeholder, so that the field can be emptied and typed in.
const shown = computed(() => overUsual(draft.value, omit(forecast.value?.usual ?? {}, ['bonusDice'])))
</script>

<template>
  <IntervalNotice :forecast />
  <div v-if="missing" class="throw">
    <small>A missed interval uses none of the working’s rolls.</small><slot />
  </div>
  <RollRow
    v-else
    :model-value="shown"
    :usual-dice="forecast?.usual.bonusDice"
    :forecast
    :correcting
    :aside="forecast?.makes === undefined ? undefined : `makes ${forecast.makes} of ${forecast.goal}`"
    ><slot
  /></RollRow>
</template>
