<script setup lang="ts">
import { upperFirst } from 'es-toolkit'
import { computed } from 'vue'
import type { Comparison } from '@shared/table/readers/comparing/comparison'
import { readingsOf } from '@shared/table/readers/comparing/readings'
import { entriesText } from '@shared/table/base/declaring/follow-ups'
import SentenceText from '@renderer/components/figures/SentenceText.vue'
import LineReading from './LineReading.vue'

const { comparison } = defineProps<{ comparison: Comparison }>()

const read = computed(() =>
  comparison.entries.map((row) => ({ ...row, words: readingsOf(row.before, row.after) })),
)
const rows = computed(() => read.value.flatMap(({ words, ...row }) => (words ? { ...row, words } : [])))
const alike = computed(() => read.value.filter(({ words, fate }) => fate && !words).map(({ entry }) => entry))
</script>

<template>
  <table aria-label="Before and after">
    <thead>
      <tr class="label">
        <th class="number">Entry</th>
        <th class="what"><span class="unseen">What happened</span></th>
        <th>Before</th>
        <th class="after">After</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ entry, fate, before, after, words } in rows" :key="entry" :data-game="after.game">
        <td>
          <small>{{ entry }}</small>
        </td>
        <th scope="row">
          <SentenceText :sentence="(after.standing === 'live' ? after : (before ?? after)).sentence" />
          <small :class="{ red: fate === 'flagged' }">{{
            fate ? upperFirst(fate) : before ? 'Corrected' : 'Inserted'
          }}</small>
        </th>
        <td class="before"><LineReading :line="before" :words="words[0]" /></td>
        <td class="after"><LineReading :line="after" :words="words[1]" /></td>
      </tr>
      <tr v-if="alike.length">
        <td />
        <td colspan="2">
          <small
            >The change is carried through {{ entriesText(alike) }}, where nothing reads differently.</small
          >
        </td>
        <td class="after" />
      </tr>
      <tr v-if="comparison.more">
        <td />
        <td colspan="2">
          <small>And {{ comparison.more }} more, all counted below.</small>
        </td>
        <td class="after" />
      </tr>
    </tbody>
    <tbody class="balances">
      <tr v-for="({ kind, label, before, after, debt }, index) in comparison.balances" :key="index">
        <td />
        <th scope="row">
          <component :is="kind === 'subject' ? 'cite' : 'span'">{{ label }}</component>
        </th>
        <td class="before">{{ before }}</td>
        <td class="after" :class="{ red: debt }">{{ after }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  table-layout: fixed;
}
.number {
  width: 46px;
  white-space: nowrap;
}
.what {
  width: 28%;
}
th,
td {
  padding: 10px 12px 10px 0;
}
thead th {
  padding-block: 7px;
  border-bottom: 1px solid var(--edge);
}
tbody :is(th, td) {
  border-top: 1px solid var(--rule);
}
tbody th {
  font: var(--text-entry)/1.2 var(--serif);
}
tbody th small {
  display: block;
}
.before {
  color: var(--ink-soft);
}
.after {
  padding-left: var(--space-4);
  background: var(--accent-wash);
  font-weight: 650;
}
thead .after {
  width: 34%;
  border-radius: 6px 6px 0 0;
  color: var(--accent);
}
.balances tr:first-child > * {
  border-top: 3px double var(--edge);
}
@media (max-height: 740px) {
  tbody :is(th, td) {
    padding-block: 4px;
  }
  tbody th {
    font-size: 15px;
  }
}
</style>
