<script setup lang="ts">
import { ref } from 'vue'
import { figure, signed } from '@shared/ledger/wording/words'
import type { PoolHistory } from '@shared/table/base/declaring/reader'
import EntrySums from '@renderer/components/entries/EntrySums.vue'
import SentenceText from '@renderer/components/figures/SentenceText.vue'

/** A stack of cursors, one for each press of “Earlier entries”. The page on show is older than the last. */
const turned = defineModel<number[]>({ required: true })
defineProps<{ view?: PoolHistory; isDebt?: boolean; withoutAmounts?: boolean }>()

const unfolded = ref<number>()
</script>

<template>
  <table v-if="view" :class="{ plain: withoutAmounts }">
    <thead>
      <tr class="label">
        <th>Entry</th>
        <th>What happened</th>
        <th class="amount">Change</th>
        <th class="amount">Balance</th>
      </tr>
    </thead>
    <tbody>
      <tr v-if="view.more">
        <td />
        <td>
          {{ withoutAmounts ? '' : 'Brought forward' }}
          <button type="button" class="link" @click="turned = [...turned, view.steps[0]?.line.entry ?? 1]">
            Earlier entries
          </button>
        </td>
        <td />
        <td class="amount">{{ figure(view.broughtForward) }}</td>
      </tr>
      <template v-for="{ line, by, reasons, balance } in view.steps" :key="line.entry">
        <tr>
          <td>
            <small>{{ line.entry }}</small>
          </td>
          <td>
            <button
              type="button"
              class="sentence"
              :aria-expanded="unfolded === line.entry"
              @click="unfolded = unfolded === line.entry ? undefined : line.entry"
            >
              <SentenceText :sentence="line.sentence" /> <small>{{ reasons.join(', ') }}</small>
            </button>
            <EntrySums v-if="unfolded === line.entry" :line />
          </td>
          <td class="amount" :class="{ red: isDebt && by > 0 }">{{ by ? signed(by) : '' }}</td>
          <td class="amount">
            <b :class="{ red: balance < 0 }">{{ figure(balance) }}</b>
          </td>
        </tr>
      </template>
    </tbody>
  </table>
  <button v-if="turned.length" type="button" class="link" @click="turned = turned.slice(0, -1)">
    Later entries
  </button>
</template>

<style scoped>
th {
  padding-bottom: var(--space-1);
  border-bottom: 1px solid var(--edge);
  white-space: nowrap;
}
td {
  padding: 7px var(--space-2) 7px 0;
  border-bottom: 1px solid var(--rule);
  vertical-align: baseline;
}
tr > :first-child {
  width: 54px;
}
.amount {
  width: 72px;
  padding-right: 0;
  text-align: right;
}
.plain .amount {
  display: none;
}
.sentence {
  font: var(--text-entry)/1.2 var(--serif);
  baseline-source: first;
}
</style>
