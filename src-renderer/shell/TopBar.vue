<script setup lang="ts">
import { Archive, Library, MonitorUp, Redo2, Undo2 } from '@lucide/vue'
import { computed } from 'vue'
import { useActions } from '../entries/actions'
import { ask } from '../host/calls'
import { useTable } from '../table/table'
import { screens } from './screens'
import ThemeButton from './ThemeButton.vue'
import { showPlayers } from '../players/show'
import { controlKey } from './keys'
import { useDialogs } from './dialogs'

const emit = defineEmits<{ quick: [] }>()

const actions = useActions()
const dialogs = useDialogs()
const table = useTable()
const shown = computed(() => screens.filter(({ game }) => !game || table.view?.campaign.games.includes(game)))
</script>

<template>
  <header class="bar">
    <h1 class="clip" :title="table.view?.campaign.name">{{ table.view?.campaign.name }}</h1>
    <nav aria-label="Screens">
      <RouterLink v-for="{ path, label } in shown" :key="path" :to="path">{{ label }}</RouterLink>
    </nav>
    <div class="tools row">
      <button type="button" class="command" @click="emit('quick')">
        Find or do anything <kbd>{{ controlKey }} K</kbd>
      </button>
      <button
        type="button"
        class="icon-button"
        aria-label="Undo the newest entry"
        title="Undo (Ctrl+Z)"
        @click="actions.undoNewest"
      >
        <Undo2 :size="17" />
      </button>
      <button
        type="button"
        class="icon-button"
        aria-label="Redo the latest undo"
        title="Redo (Ctrl+Shift+Z)"
        @click="actions.redoNewest"
      >
        <Redo2 :size="17" />
      </button>
      <button
        type="button"
        class="icon-button"
        aria-label="Open the players’ view"
        title="Open the players’ view, with no secrets in it"
        @click="showPlayers"
      >
        <MonitorUp :size="17" />
      </button>
      <button
        type="button"
        class="icon-button"
        aria-label="Export, import and backups"
        title="Export, import and backups"
        @click="dialogs.open = 'files'"
      >
        <Archive :size="17" />
      </button>
      <ThemeButton />
      <button
        type="button"
        class="icon-button"
        aria-label="Close this campaign"
        title="Close, and back to all campaigns"
        @click="ask('desk.close', {})"
      >
        <Library :size="17" />
      </button>
    </div>
  </header>
</template>

<style scoped>
.bar {
  display: grid;
  flex: none;
  grid-template-columns: var(--rail) 1fr auto;
  align-items: center;
  height: 44px;
  border-bottom: 1px solid var(--rule-strong);
}
h1 {
  padding-left: var(--space-5);
  font-size: 19px;
  font-weight: 700;
}
nav {
  display: flex;
  gap: 26px;
  height: 100%;
  padding-left: var(--space-5);
}
nav a {
  display: flex;
  align-items: center;
  outline-offset: -2px;
  color: var(--ink-soft);
}
nav [aria-current] {
  box-shadow: inset 0 -2px var(--accent);
  color: var(--ink);
  font-weight: 650;
}
.tools {
  gap: var(--space-1);
  padding-right: var(--space-4);
}
.command {
  display: flex;
  align-items: center;
  gap: var(--space-4);
  height: 28px;
  margin-right: var(--space-2);
  padding: 0 10px;
  border: 1px solid var(--rule-strong);
  border-radius: var(--radius);
  color: var(--ink-faint);
  font-size: var(--text-small);
}
@media (max-width: 1180px) {
  h1 {
    padding-left: var(--space-3);
  }
  nav {
    gap: var(--space-4);
  }
}
</style>
