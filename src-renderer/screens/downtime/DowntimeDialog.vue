<script setup lang="ts">
import { computed, onUnmounted, ref } from 'vue'
import { dateOf } from '@shared/table/time/calendar'
import { useRead } from '@renderer/host/live-reads'
import GameDayField from '@renderer/components/fields/GameDayField.vue'
import ModalDialog from '@renderer/components/layout/ModalDialog.vue'
import { useTable } from '@renderer/host/table'
import DowntimeStop from './DowntimeStop.vue'
import { useDowntime } from './downtime'

const emit = defineEmits<{ close: [] }>()

const table = useTable()
const until = ref<number | undefined>((table.view?.campaign.day ?? 0) + 7)
const { stop, passed, state, trouble, goOn, halt } = useDowntime(() => until.value ?? 0)
const { view: agenda } = useRead('agenda.show', () => (state.value === 'planning' ? {} : undefined))

const date = (day: number): string => (table.view ? dateOf(table.view.campaign, day).text : '')
const isAhead = computed(() => until.value !== undefined && until.value >= (table.view?.campaign.day ?? 0))
const listed = computed(() =>
  state.value === 'planning'
    ? (agenda.value?.appointments.filter(({ day }) => isAhead.value && day <= (until.value ?? 0)) ?? [])
    : passed.value,
)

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
    <form v-if="state === 'planning'" class="row wrap" @submit.prevent="goOn()">
      <GameDayField v-model="until" label="Until" :campaign="table.view.campaign" />
      <button type="submit" class="button primary large push" :disabled="!isAhead">Let the days pass</button>
    </form>
    <p v-if="trouble" class="red" role="alert">{{ trouble }}</p>
    <h3 v-if="listed.length" class="label">
      {{ state === 'planning' ? 'Next to come, in that time' : 'So far' }}
    </h3>
    <ol class="days" :aria-label="state === 'planning' ? 'Next to come' : 'So far'">
      <li v-for="({ day, title, detail }, index) in listed" :key="index">
        <small>{{ date(day) }}</small>
        <span
          ><cite>{{ title }}</cite> <small>{{ detail }}</small></span
        >
      </li>
    </ol>
    <p v-if="state === 'planning' && listed.length === 0" class="empty-note">
      {{ isAhead ? 'Nothing falls due in that time.' : 'Choose today or a later day.' }}
    </p>
    <DowntimeStop v-if="stop" :key="`${stop.key} ${passed.length}`" :stop :table="table.view" @done="goOn" />
    <p v-if="state === 'arrived'" class="row arrived" role="status">
      It is {{ table.view.campaign.date.text }}.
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

<style scoped>
h3.label,
.arrived {
  margin-top: var(--space-4);
}
.arrived,
cite {
  font-family: var(--serif);
  font-size: var(--text-entry);
}
cite {
  margin-right: var(--space-1);
}
.days li {
  display: grid;
  grid-template-columns: 150px 1fr;
  align-items: baseline;
  padding: 5px 0;
  border-bottom: 1px solid var(--rule);
}
</style>
