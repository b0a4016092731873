<script setup lang="ts">
import { useActions } from '@renderer/components/entries/actions'
import ColumnScreen from '@renderer/components/layout/ColumnScreen.vue'
import { useRules } from './in-use'
import SwitchRow from './SwitchRow.vue'

const actions = useActions()
const inUse = useRules()
</script>

<template>
  <ColumnScreen
    title="Rules"
    lead="Each change is an entry, and applies from then on. Whatever is under way keeps the rules that it began under."
  >
    <template #control>
      <button type="button" class="button push" @click="actions.compose({ type: 'campaign.set' })">
        Campaign settings
      </button>
    </template>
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
  </ColumnScreen>
</template>
