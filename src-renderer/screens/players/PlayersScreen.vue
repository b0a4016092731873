<script setup lang="ts">
import { useArrivals } from '@renderer/components/entries/arrivals'
import PendingRail from '../table/rails/PendingRail.vue'
import PartyRail from '../table/rails/PartyRail.vue'
import RecentEntries from '../table/RecentEntries.vue'
import { useTable } from '@renderer/host/table'

/** For a shared screen. It hides nothing itself: the host never sends this window a secret. */
const table = useTable()

useArrivals()
</script>

<template>
  <div v-if="table.view" class="screen">
    <PartyRail />
    <main class="page">
      <header class="head">
        <div class="clip">
          <p class="label">Scene {{ table.view.campaign.scene }} · Round {{ table.view.campaign.round }}</p>
          <h1 class="clip">{{ table.view.campaign.sceneName ?? table.view.campaign.name }}</h1>
        </div>
        <span class="label push">Players’ view</span>
      </header>
      <RecentEntries />
    </main>
    <PendingRail />
  </div>
  <main v-else class="waiting">
    <h1>Spell Ledger</h1>
    <p class="empty-note">The table appears here when the Storyteller opens a campaign.</p>
  </main>
</template>

<style scoped>
.screen,
.waiting {
  height: 100vh;
}
h1 {
  font-size: var(--text-name);
}
.waiting {
  display: grid;
  place-content: center;
}
</style>
