<script setup lang="ts">
import { shownRound } from '@shared/table/base/time/round'
import ModalDialog from '@renderer/components/layout/ModalDialog.vue'
import { provideMoment } from '@renderer/host/table'
import PartyRail from '../table/rails/PartyRail.vue'
import PendingRail from '../table/rails/PendingRail.vue'
import RecentEntries from '../table/RecentEntries.vue'

/** The Table, drawn from the same reads that the players' screens make. */
const emit = defineEmits<{ close: [] }>()

const { table } = provideMoment(() => ({ audience: 'players' }))
</script>

<template>
  <ModalDialog title="As the players see it" :width="1800" bare @close="emit('close')">
    <div class="as-players">
      <p class="banner">
        <b>As the players see it.</b> Their screen, their phones, Discord and the recap get this and no more.
      </p>
      <div v-if="table" class="screen">
        <PartyRail />
        <section class="page" aria-label="The players’ ledger">
          <header class="head">
            <div class="clip">
              <p class="label">Scene {{ table.campaign.scene }} · Round {{ shownRound(table) }}</p>
              <h2 class="clip">{{ table.campaign.sceneName ?? table.campaign.name }}</h2>
            </div>
          </header>
          <RecentEntries />
        </section>
        <PendingRail />
      </div>
    </div>
  </ModalDialog>
</template>

<style scoped>
.as-players {
  display: flex;
  flex-direction: column;
  height: calc(100vh - 2 * var(--space-5));
  background: var(--desk);
}
.banner {
  padding: 24px 130px 22px var(--rail-padding);
  border-bottom: 1px solid var(--rule-strong);
  background: color-mix(in srgb, var(--accent) 12%, var(--leaf));
}
</style>
