<script setup lang="ts">
import { computed, onUnmounted, ref, shallowRef } from 'vue'
import type { TableView } from '@shared/table/readers/views/table-reads'
import { dateOf } from '@shared/table/base/time/calendar'
import { useRead } from '@renderer/drafts/reads'
import GameDayField from '@renderer/components/fields/GameDayField.vue'
import ModalDialog from '@renderer/components/layout/ModalDialog.vue'
import FightStillOn from '@renderer/features/fights/FightStillOn.vue'
import RestList from '@renderer/features/rest/RestList.vue'
import { restingParty } from '@renderer/features/rest/resting'
import { useTable } from '@renderer/host/table'
import DowntimeSoFar from './DowntimeSoFar.vue'
import DowntimeStop from './DowntimeStop.vue'
import { useDowntime } from './downtime'

const emit = defineEmits<{ close: [] }>()

const table = useTable()
const until = ref<number | undefined>((table.view?.campaign.day ?? 0) + 7)
const rest = ref(restingParty(table.view))
const { stop, stops, state, trouble, goOn, halt } = useDowntime(
  () => until.value ?? 0,
  () => rest.value && [...rest.value],
)
const { view: agenda } = useRead('agenda.show', () => (state.value === 'planning' ? {} : undefined))

const date = (day: number): string => (table.view ? dateOf(table.view.campaign, day).text : '')
const isAhead = computed(() => until.value !== undefined && until.value >= (table.view?.campaign.day ?? 0))
const coming = computed(
  () => agenda.value?.appointments.filter(({ day }) => isAhead.value && day <= (until.value ?? 0)) ?? [],
)
/** The table as downtime found it. */
const start = shallowRef<TableView>()

function begin(): void {
  start.value ??= table.view
  void goOn()
}

onUnmounted(halt)
</script>

<template>
  <ModalDialog
    v-if="table.view"
    :kicker="`Today is ${table.view.campaign.date.text}`"
    :title="until === undefined ? 'Downtime' : `Downtime until ${date(until)}`"
    :width="860"
    @close="emit('close')"
  >
    <form v-if="state === 'planning'" class="row wrap" @submit.prevent="begin">
      <GameDayField v-model="until" label="Until" :campaign="table.view.campaign" />
      <button type="submit" class="button primary large push" :disabled="!isAhead">Let the days pass</button>
    </form>
    <FightStillOn v-if="state === 'planning'" />
    <RestList
      v-if="state === 'planning' && isAhead"
      v-model="rest"
      :days="(until ?? 0) - table.view.campaign.day"
    />
    <p v-if="trouble" class="red" role="alert">{{ trouble }}</p>
    <DowntimeSoFar v-if="start" :since="start.head" :campaign="start.campaign" />
    <template v-if="state === 'planning'">
      <h3 v-if="coming.length" class="label">Next to come, in that time</h3>
      <ol class="days" aria-label="Next to come">
        <li v-for="{ key, day, title, detail } in coming" :key>
          <small>{{ date(day) }}</small>
          <span
            ><cite class="told">{{ title }}</cite> <small>{{ detail }}</small></span
          >
        </li>
      </ol>
      <p v-if="coming.length === 0" class="empty-note">
        {{ isAhead ? 'Nothing falls due in that time.' : 'Choose today or a later day.' }}
      </p>
    </template>
    <DowntimeStop v-if="stop" :key="stops" :stop :table="table.view" @done="goOn" />
    <p v-if="state === 'arrived'" class="row arrived" role="status">
      It is {{ table.view.campaign.date.full }}.
      <button
        type="button"
        class="button primary large push"
        @vue:mounted="$event.el.focus()"
        @click="emit('close')"
      >
        Back to the table
      </button>
    </p>
  </ModalDialog>
</template>

<style scoped src="./days.css" />
<style scoped>
.arrived {
  margin-top: var(--space-4);
  font-family: var(--serif);
  font-size: var(--text-entry);
}
</style>
