<script setup lang="ts">
import { computed } from 'vue'
import type { LineFilter } from '@shared/table/base/declaring/reader'
import type { TableView } from '@shared/table/readers/views/table-reads'
import { isPlayed } from '@renderer/drafts/definition'
import { formsFor } from '@renderer/forms/registry'
import { useNights, useScenes } from '@renderer/features/nights/lists'
import NumberStepper from '@renderer/components/fields/NumberStepper.vue'
import PopoverPanel from '@renderer/components/layout/PopoverPanel.vue'
import { nameOptions } from '@renderer/drafts/fields'
import SelectField from '@renderer/components/fields/SelectField.vue'
import TextField from '@renderer/components/fields/TextField.vue'
import { everyoneAt } from '@renderer/components/characters/lookup'

const filter = defineModel<LineFilter>({ required: true })
const { table } = defineProps<{ table: TableView }>()

const outcomes: Record<NonNullable<LineFilter['outcome']>, string> = {
  succeeded: 'Succeeded',
  failed: 'Failed',
  botched: 'Botched',
  open: 'Left open',
  amended: 'Amended',
  undone: 'Undone',
  orphaned: 'Orphaned',
  flagged: 'Flagged',
}
const characters = computed(() => nameOptions(everyoneAt(table)))
const kinds = computed((): [string, string][] => [
  ...formsFor(table)
    .filter(isPlayed)
    .map(({ type, label }): [string, string] => [type, label]),
  ['entry', 'Corrections'],
])
const dated = computed(() =>
  (['since', 'until', 'fromDay', 'toDay', 'scene'] as const).some((key) => filter.value[key] !== undefined),
)
const nights = useNights()
const scenes = useScenes(() => filter.value.night)
</script>

<template>
  <search class="filters row wrap">
    <TextField
      v-model="filter.search"
      class="words"
      type="search"
      aria-label="Search"
      placeholder="Search words, or #12"
    />
    <SelectField v-model="filter.character" label="Character" none="Anyone" :options="characters" />
    <SelectField v-model="filter.kind" label="Kind" none="Any kind" :options="kinds" />
    <SelectField v-model="filter.outcome" label="Outcome" none="Any outcome" :options="outcomes" />
    <SelectField
      v-if="nights.length"
      v-model="filter.night"
      label="Game night"
      none="Any night"
      :options="nights"
    />
    <PopoverPanel label="When">
      <template #trigger>
        <button type="button" class="button" :class="{ accent: dated }">
          {{ dated ? 'Some dates' : 'Any date' }}
        </button>
      </template>
      <div class="form-rows">
        <label class="form-row"
          ><span>Played from</span><TextField v-model="filter.since" type="date"
        /></label>
        <label class="form-row"
          ><span>Played until</span><TextField v-model="filter.until" type="date"
        /></label>
        <p class="form-row">
          <span>From game day</span
          ><NumberStepper v-model="filter.fromDay" label="From game day" placeholder="any" />
        </p>
        <p class="form-row">
          <span>To game day</span
          ><NumberStepper v-model="filter.toDay" label="To game day" placeholder="any" />
        </p>
        <label class="form-row">
          <span>Scene</span>
          <SelectField v-model="filter.scene" label="Scene" none="Any scene" :options="scenes" />
        </label>
      </div>
    </PopoverPanel>
    <button
      v-if="Object.values(filter).some((value) => value !== undefined)"
      type="button"
      class="link"
      @click="filter = {}"
    >
      Clear
    </button>
  </search>
</template>

<style scoped>
.filters {
  flex: none;
  gap: var(--space-2) var(--space-3);
  padding: var(--space-3) var(--space-5);
  border-bottom: 1px solid var(--rule);
}
.words {
  flex: 1 1 90px;
}
select.field {
  max-width: 150px;
}
@media (max-width: 1180px) {
  .filters {
    column-gap: 6px;
    padding-inline: var(--space-4);
  }
  .words {
    flex-basis: 100%;
  }
}
</style>
