<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { LineFilter } from '@shared/table/reads/reader'
import HistoryFilters from '../history/HistoryFilters.vue'
import { ask } from '@renderer/host/calls'
import { useApplication } from '@renderer/host/application'
import { useRead } from '@renderer/host/live-reads'
import ChoiceButtons from '@renderer/components/fields/ChoiceButtons.vue'
import ModalDialog from '@renderer/components/layout/ModalDialog.vue'
import { useJob } from '@renderer/shell/job'
import { useTable } from '@renderer/host/table'
import { savedText } from './saved'

const emit = defineEmits<{ close: [] }>()

const formats = { md: 'Markdown', bbcode: 'BBCode', html: 'HTML', csv: 'Spreadsheet', jsonl: 'Whole log' }
const purposes = {
  md: 'A recap for Discord, cut into messages between entries. It ends with the seal, and holds no secrets.',
  bbcode: 'A recap for a forum. It ends with the seal, and holds no secrets.',
  html: 'A recap to print or send. It ends with the seal, and holds no secrets.',
  csv: 'A CSV file with a row for each roll and each change to a pool. Secret entries are in it, and marked.',
  jsonl: 'Every entry and correction as JSONL, secrets and all. Importing it gives the same campaign again.',
}

const application = useApplication()
const table = useTable()
const format = ref<keyof typeof formats>('md')
const filter = ref<LineFilter>({ night: table.view?.night?.id })
const said = ref('')
const { running, run, cancel } = useJob()

const recapFormat = computed(() =>
  format.value === 'csv' || format.value === 'jsonl' ? undefined : format.value,
)
const { view: recap } = useRead(
  'files.recap',
  () => recapFormat.value && { format: recapFormat.value, filter: filter.value },
)

async function copy(index: number): Promise<void> {
  await navigator.clipboard.writeText(recap.value?.parts[index] ?? '')
  said.value = `Part ${index + 1} is copied.`
}

async function save(): Promise<void> {
  said.value = savedText(await run(() => ask('files.export', { format: format.value, filter: filter.value })))
}

watch(format, () => (said.value = ''))
</script>

<template>
  <ModalDialog title="Export" :width="900" @close="emit('close')">
    <ChoiceButtons v-model="format" label="Format" :options="formats" />
    <p class="purpose">{{ purposes[format] }}</p>
    <HistoryFilters
      v-if="table.view && format !== 'jsonl'"
      v-model="filter"
      class="which"
      :table="table.view"
    />
    <div v-if="recap && recapFormat" class="preview" role="group" aria-label="Preview" tabindex="0">
      <section v-for="(part, index) in recap.parts" :key="index">
        <p class="row">
          <span class="label">{{
            recap.cut
              ? 'The beginning. Save it for the rest'
              : `Part ${index + 1} of ${recap.parts.length} · ${part.length} characters`
          }}</span>
          <button
            v-if="!recap.cut"
            type="button"
            class="button push"
            :aria-label="`Copy part ${index + 1}`"
            @click="copy(index)"
          >
            Copy
          </button>
        </p>
        <pre>{{ part }}</pre>
      </section>
    </div>
    <p class="throw">
      <span class="said" role="status">{{ said }}</span>
      <template v-if="running">
        <progress
          :value="format === 'jsonl' ? application.progress : undefined"
          aria-label="Export progress"
        />
        <button type="button" class="button large" @click="cancel">Cancel</button>
      </template>
      <button v-else type="button" class="button primary large" @click="save">Save as a file</button>
    </p>
  </ModalDialog>
</template>

<style scoped>
.purpose {
  margin-top: var(--space-2);
  color: var(--ink-soft);
}
.filters.which {
  padding-inline: 0;
  border: 0;
}
.preview {
  height: min(360px, 100vh - 400px);
  padding: 0 var(--space-4);
  overflow-y: auto;
  border-radius: var(--radius-large);
  background: var(--inset);
}
section {
  padding-block: var(--space-3);
}
section + section {
  border-top: 1px solid var(--rule-strong);
}
pre {
  font: var(--text-small)/1.5 var(--sans);
  white-space: pre-wrap;
}
.said {
  flex: 1;
}
</style>
