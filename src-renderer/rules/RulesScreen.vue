<script setup lang="ts">
import { computed } from 'vue'
import { useActions } from '../entries/actions'
import { useRead } from '../host/reading'
import { useTable } from '../table/table'
import SwitchRow from './SwitchRow.vue'

const actions = useActions()
const table = useTable()
const { view } = useRead('rules.show', () => ({}))
const inUse = computed(() => view.value?.filter(({ game }) => table.view?.campaign.games.includes(game)))
</script>

<template>
  <main class="sheet">
    <header class="row">
      <div>
        <h2>Rules</h2>
        <p>
          Each change is an entry, and applies from then on. Whatever is under way keeps the rules that it
          began under.
        </p>
      </div>
      <button type="button" class="button push" @click="actions.compose({ type: 'campaign.set' })">
        Campaign settings
      </button>
    </header>
    <section v-for="{ game, title, switches } in inUse" :key="game" :data-game="game" :aria-label="title">
      <h3 class="accent">{{ title }}</h3>
      <SwitchRow
        v-for="rule in switches"
        :key="rule.key"
        :rule
        :model-value="rule.value"
        @update:model-value="actions.perform({ type: 'rules.set', rules: { [rule.key]: $event } })"
      />
    </section>
    <p v-if="inUse?.length === 0" class="empty-note">
      Choose a game under Campaign settings, and its rules appear here.
    </p>
  </main>
</template>

<style scoped>
h2 {
  font-size: var(--text-title);
}
header p {
  color: var(--ink-soft);
  white-space: normal;
}
h3 {
  margin: var(--space-6) 0 var(--space-2);
  font-size: var(--text-name);
}
</style>
