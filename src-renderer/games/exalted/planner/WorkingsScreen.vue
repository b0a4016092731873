<script setup lang="ts">
import { partition } from 'es-toolkit'
import { computed, ref } from 'vue'
import ComposeLink from '@renderer/components/entries/ComposeLink.vue'
import { useMoment } from '@renderer/host/table'
import { sorcerersAt } from '../sorcerers'
import { partWay } from '../workings/drafts'
import { useTracks } from '../workings/tracks'
import WorkingPanel from '../workings/WorkingPanel.vue'
import WorkingPlanner from './WorkingPlanner.vue'
import WorkingsRail from './WorkingsRail.vue'

const { table } = useMoment()
/** The working that the planner has just begun. */
const begun = ref<string>()
const limit = ref(30)
const { tracks, more } = useTracks(() => ({ limit: limit.value }))
/** One that can still be given up is still under way. */
const split = computed(() => partition(tracks.value, ({ next }) => next.includes('abandon')))
</script>

<template>
  <div v-if="table" class="screen workings" data-game="exalted">
    <main class="page">
      <section aria-label="Under way">
        <WorkingPanel
          v-for="(track, index) in split[0]"
          :key="track.id"
          class="live"
          :track
          :primary="index === 0"
          :fresh="track.id === begun"
        />
        <p v-if="split[0].length === 0" class="empty-note">No working is under way. Plan one below.</p>
        <p v-if="sorcerersAt(table).length" class="enter">
          <ComposeLink :call="partWay()">+ A working that is already under way</ComposeLink>
        </p>
      </section>
      <div class="ruled"><WorkingPlanner @begun="begun = $event" /></div>
      <section v-if="split[1].length" class="ruled" aria-label="Finished">
        <h2 class="label">Finished</h2>
        <details v-for="track in split[1]" :key="track.id">
          <summary>
            <cite>{{ track.intention }}</cite>
            <small
              >{{ track.sorcerer }} · {{ track.statusName }}, {{ track.progress }} of {{ track.goal }}</small
            >
          </summary>
          <WorkingPanel :track />
        </details>
        <button
          v-if="more && limit < 1000"
          type="button"
          class="link"
          @click="limit = Math.min(1000, limit + 100)"
        >
          Show older workings
        </button>
      </section>
    </main>
    <WorkingsRail :table :tracks />
  </div>
</template>

<style scoped>
.workings {
  grid-template-columns: minmax(0, 1fr) var(--rail);
}
.page {
  position: relative;
  display: block;
  border-left: 0;
  overflow-y: auto;
}
.page > * {
  padding: var(--space-5) var(--space-6) var(--space-4) var(--space-5);
}
.live + .live {
  margin-top: var(--space-5);
  padding-top: var(--space-5);
  border-top: 1px solid var(--rule);
}
.enter {
  margin-top: var(--space-2);
}
.ruled {
  border-top: 3px double var(--rule-strong);
}
details {
  padding-block: var(--space-2);
  border-bottom: 1px solid var(--rule);
}
summary {
  cursor: pointer;
  overflow-wrap: anywhere;
}
details[open] summary {
  margin-bottom: var(--space-3);
}
summary cite {
  margin-right: var(--space-2);
  font-size: var(--text-entry);
}
</style>
