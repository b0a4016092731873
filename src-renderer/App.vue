<script setup lang="ts">
import { useTitle } from '@vueuse/core'
import { ref, watch, watchEffect } from 'vue'
import ImportTarget from './screens/files/ImportTarget.vue'
import { useDesk } from './host/application'
import PlayersScreen from './screens/players/PlayersScreen.vue'
import CampaignFrame from './shell/CampaignFrame.vue'
import PassingNote from './shell/PassingNote.vue'
import { router } from './shell/screens'
import { useTheme } from './shell/theme'
import NewCampaignDialog from './screens/start/NewCampaignDialog.vue'
import StartScreen from './screens/start/StartScreen.vue'
import { useTable } from './host/table'

const desk = useDesk()
const table = useTable()
const founding = ref(false)

useTheme()
useTitle(() => (table.view ? `${table.view.campaign.name} — Spell Ledger` : 'Spell Ledger'))
desk.onMenu((choice) => choice === 'new' && (founding.value = true))

// On the root, so that dialogs take the campaign's accent too.
watchEffect(() => (document.documentElement.dataset.game = table.view?.campaign.games[0] ?? ''))
// Another campaign opens at its table. A reload stays where it was.
watch(
  () => desk.view && (desk.view.path ?? ''),
  (_, before) => before !== undefined && router.replace('/'),
)
</script>

<template>
  <PlayersScreen v-if="desk.view?.audience === 'players'" />
  <CampaignFrame v-else-if="desk.view?.path" :key="desk.view.path" />
  <StartScreen v-else-if="desk.view" :desk="desk.view" @new="founding = true" />
  <p v-else-if="desk.unreachable" role="alert">{{ desk.unreachable }}</p>
  <NewCampaignDialog v-if="founding" @close="founding = false" />
  <ImportTarget v-if="desk.view?.audience === 'storyteller'" />
  <PassingNote />
</template>
