<script setup lang="ts">
import { computed, defineAsyncComponent, watchEffect } from 'vue'
import { useNews } from './ledger/recent'
import { linkStatus } from './link/connection'
import { unhurried } from './link/transport'
import { useRead } from '../drafts/reads'
import { table } from './link/table'
import SeatPage from './phone/SeatPage.vue'

/** A phone never draws it, so it is kept out of the first load. */
const RoomScreen = defineAsyncComponent(() => import('./room/RoomScreen.vue'))

/** The link says whose page this is, and the page cannot claim otherwise. */
const { view: app } = useRead('app.show', () => ({}), unhurried)
const news = useNews()
const absence = computed(() => {
  if (linkStatus.value === 'refused') return 'This link does not work. Ask the Storyteller for your code.'
  if (linkStatus.value === 'lost') return 'Spell Ledger is out of reach. This page keeps trying.'
  return app.value && !app.value.path ? 'The table appears here when the Storyteller opens a campaign.' : ''
})

watchEffect(() => {
  document.title = [app.value?.seat?.name, table.value?.campaign.name, 'Spell Ledger']
    .filter(Boolean)
    .join(' — ')
})
</script>

<template>
  <SeatPage v-if="table && app?.seat" :table :seat="app.seat" />
  <RoomScreen v-else-if="table && app" :table />
  <main v-else class="waiting">
    <h1>Spell Ledger</h1>
    <p class="empty-note" role="status">{{ absence }}</p>
  </main>
  <section aria-label="Notices">
    <p class="unseen" aria-live="polite">
      <span :key="news.entry">{{ news.text }}</span>
    </p>
  </section>
</template>

<style scoped>
.waiting {
  display: grid;
  place-content: center;
  height: 100%;
  padding: var(--space-5);
  text-align: center;
}
</style>
