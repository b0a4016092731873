<script setup lang="ts">
import { onUnmounted, ref, watchEffect } from 'vue'
import type { LineFilter } from '@shared/table/reading'
import { useActions } from '../entries/actions'
import { useTable } from '../table/table'
import AuditDialog from './AuditDialog.vue'
import EntryList from './EntryList.vue'
import HistoryFilters from './HistoryFilters.vue'
import MomentRails from './MomentRails.vue'
import ReplayBar from './ReplayBar.vue'

const actions = useActions()
const table = useTable()
const filter = ref<LineFilter>({})
const at = ref<number>()
const as = ref<'corrected' | 'recorded'>('corrected')
const auditing = ref(false)

watchEffect(() => (actions.inPast = at.value !== undefined))
onUnmounted(() => (actions.inPast = false))

function showFromAudit(entry: number): void {
  auditing.value = false
  at.value = entry
}
</script>

<template>
  <div v-if="table.view" class="screen">
    <main class="page">
      <header class="head">
        <div>
          <p class="label">{{ table.view.head }} entries</p>
          <h2>History</h2>
        </div>
        <button type="button" class="button push" @click="auditing = true">Audit</button>
      </header>
      <HistoryFilters v-model="filter" :table="table.view" />
      <EntryList v-slot="{ line }" :filter :marked="at">
        <button type="button" class="link" @click="at = line.entry">The table then</button>
      </EntryList>
      <ReplayBar v-model:at="at" v-model:as="as" :head="table.view.head" />
    </main>
    <MomentRails :viewpoint="at === undefined ? {} : { at, as }" :past="at !== undefined" />
    <AuditDialog v-if="auditing" :seal="table.view.seal" @close="auditing = false" @show="showFromAudit" />
  </div>
</template>

<style scoped>
.page {
  grid-area: 1 / 2;
}
</style>
