<script setup lang="ts">
import type { DocketItem } from '@shared/table/docket'
import { useActions } from '../entries/actions'
import TallyCount from '../parts/TallyCount.vue'
import { useMoment } from './table'

defineProps<{ item: DocketItem }>()

const actions = useActions()
const { readOnly } = useMoment()
</script>

<template>
  <li class="item" :class="{ urgent: item.urgent }" :data-game="item.game">
    <h3>
      <component :is="item.list === 'open' ? 'cite' : 'span'">{{ item.title }}</component>
    </h3>
    <small>{{ item.detail }}</small>
    <div v-if="item.tally || (!readOnly && item.actions.length)" class="row wrap">
      <template v-if="!readOnly">
        <button
          v-for="(action, index) in item.actions"
          :key="action.label"
          type="button"
          class="button"
          :class="{ debt: item.urgent && index === 0 }"
          @click="actions.act(action)"
        >
          {{ action.label }}
        </button>
        <button
          v-if="item.entry"
          type="button"
          class="button"
          @click="actions.correction = { mode: 'amend', entry: item.entry }"
        >
          Amend
        </button>
      </template>
      <TallyCount v-if="item.tally" class="push" :tally="item.tally" />
    </div>
  </li>
</template>

<style scoped>
.item {
  padding: 9px 0 12px;
  overflow-wrap: anywhere;
}
.item + .item:not(.urgent) {
  border-top: 1px solid var(--rule-strong);
}
h3 {
  font-size: var(--text-entry);
}
small {
  display: block;
  margin-top: 1px;
  color: var(--ink-soft);
}
.item > .row {
  gap: 6px;
  margin-top: var(--space-2);
}
.item.urgent {
  margin: 8px -10px 4px;
  padding: 10px 10px 11px;
  border-radius: 6px;
  background: var(--red-wash);
}
.urgent h3 {
  color: var(--red);
  font-weight: 700;
}
.item.urgent + .item {
  border: 0;
}
</style>
