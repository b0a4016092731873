<script setup lang="ts">
import { createReusableTemplate } from '@vueuse/core'
import { computed } from 'vue'
import type { Track } from '@shared/games/exalted/workings/tracks'
import type { TableView } from '@shared/table/readers/views/table-reads'
import { useActions } from '@renderer/components/entries/actions'
import PendingCard from '@renderer/components/cards/PendingCard.vue'
import PoolLine from '@renderer/components/pools/PoolLine.vue'
import TodayHeader from '@renderer/components/cards/TodayHeader.vue'
import { partyIn } from '@renderer/features/nights/party'
import CreationCalendar from './CreationCalendar.vue'

const { table, tracks } = defineProps<{ table: TableView; tracks: Track[] }>()

const actions = useActions()
const [DefineComing, Coming] = createReusableTemplate()
const owed = computed(() =>
  table.pending.filter(({ list, game, entry }) => list === 'owed' && game === 'exalted' && !entry),
)
const coming = computed(() =>
  tracks
    .flatMap((track) => track.stops.filter(({ mark }) => mark === 'due').map((stop) => ({ track, stop })))
    .toSorted((one, other) => one.stop.day - other.stop.day),
)
</script>

<template>
  <aside class="rail" aria-label="Calendar">
    <DefineComing>
      <ul aria-label="Next intervals">
        <li v-for="{ track, stop } in coming" :key="track.id" class="coming">
          <cite class="clip">{{ track.intention }}</cite>
          <small>{{ track.sorcerer }} · {{ stop.text }}, {{ stop.date.text }}</small>
        </li>
      </ul>
    </DefineComing>
    <TodayHeader :campaign="table.campaign" />
    <section aria-label="Owed">
      <h2 class="label" :class="{ red: owed.length }">Owed{{ owed.length ? ` · ${owed.length}` : '' }}</h2>
      <ul>
        <PendingCard v-for="item in owed" :key="item.key" :item />
      </ul>
      <p v-if="owed.length === 0" class="empty-note">Nothing is owed.</p>
    </section>
    <CreationCalendar v-if="table.campaign.calendar === 'creation'" :campaign="table.campaign" :tracks
      ><Coming
    /></CreationCalendar>
    <template v-else>
      <Coming />
      <section>
        <button
          type="button"
          class="link"
          @click="actions.perform({ type: 'campaign.set', calendar: 'creation' })"
        >
          Use Creation’s calendar
        </button>
      </section>
    </template>
    <div class="purses">
      <PoolLine
        v-for="character in partyIn(table).filter(({ game }) => game === 'exalted')"
        :key="character.id"
        :character
        pool="xp"
        :short="`${character.name}’s XP`"
      />
    </div>
  </aside>
</template>

<style scoped>
section,
.coming {
  margin-top: var(--space-4);
}
cite {
  display: block;
  font-size: var(--text-entry);
}
.purses {
  margin-top: auto;
  padding-top: var(--space-3);
}
</style>
