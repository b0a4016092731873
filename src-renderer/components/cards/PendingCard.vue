<script setup lang="ts">
import { computed, ref, useId } from 'vue'
import type { PendingItem } from '@shared/table/base/declaring/pending'
import { useActions } from '@renderer/components/entries/actions'
import CharacterMark from '@renderer/components/characters/CharacterMark.vue'
import { characterOf } from '@renderer/components/characters/lookup'
import HiddenMark from '@renderer/components/characters/HiddenMark.vue'
import TallyCount from '@renderer/components/figures/TallyCount.vue'
import { useMoment } from '@renderer/host/table'
import { useCardBody } from './card-bodies'

const { item, brief } = defineProps<{
  item: PendingItem
  /** It takes one line until it is opened, unless it can still be countered. */
  brief?: boolean
}>()

const titleId = useId()
const actions = useActions()
const { table, readOnly } = useMoment()
const Body = useCardBody(item)
const isOpened = ref(false)
const canFold = computed(() => brief && !item.actions.some(({ purpose }) => purpose === 'counter'))
const isFolded = computed(() => canFold.value && !isOpened.value)
const owner = computed(() => characterOf(table.value, item.character))

/** Buttons are for what is waiting on someone. What merely may be done is a quieter link. */
function look(index: number): string {
  if (item.urgent) return index === 0 ? 'button debt' : 'button'
  return index === 0 && (item.tally || item.ask || item.list === 'owed') ? 'button' : 'link'
}
</script>

<template>
  <li class="item" :class="{ urgent: item.urgent, folded: isFolded }" :data-game="item.game">
    <TallyCount v-if="item.tally" class="progress" :tally="item.tally" />
    <h3 :id="titleId">
      <button
        v-if="canFold"
        type="button"
        class="fold"
        :title="item.detail"
        :aria-expanded="isOpened"
        @click="isOpened = !isOpened"
      >
        <CharacterMark v-if="owner" :character="owner" />
        <cite :class="{ clip: isFolded }">{{ item.title }}</cite>
      </button>
      <component :is="item.list === 'open' && !item.ask ? 'cite' : 'span'" v-else>{{ item.title }}</component>
      <HiddenMark v-if="item.secret" class="veil" label="The players do not see this as you do" />
    </h3>
    <small v-if="!isFolded">{{ item.detail }}</small>
    <component :is="Body" v-if="Body && !isFolded" :item />
    <div v-if="!readOnly && !isFolded && item.actions.length" class="row wrap">
      <button
        v-for="(action, index) in item.actions"
        :key="action.label"
        type="button"
        :class="look(index)"
        :aria-describedby="titleId"
        @click="actions.act(action)"
      >
        {{ action.label }}
      </button>
      <button
        v-if="item.entry"
        type="button"
        class="link"
        :aria-describedby="titleId"
        @click="actions.correction = { mode: 'amend', entry: item.entry }"
      >
        Amend
      </button>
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
  clear: right;
  margin-top: 1px;
  color: var(--ink-soft);
}
.item > .row {
  gap: 2px 10px;
  margin-top: 2px;
}
.item > .row:has(.button) {
  margin-top: var(--space-2);
}
.link {
  min-height: 24px;
}
.veil {
  margin-left: 6px;
}
.progress {
  float: right;
  gap: 6px;
  margin: 1px 0 0 var(--space-2);
}
.item.item.folded {
  padding: 0;
  border: 0;
}
h3:has(.fold),
.fold {
  display: flex;
  align-items: center;
}
.fold {
  --mark-size: 20px;
  gap: var(--space-2);
  min-width: 0;
  min-height: 26px;
  font: inherit;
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
@media (max-width: 1180px) {
  .item:not(.urgent) .button {
    padding-inline: 6px;
  }
}
</style>
