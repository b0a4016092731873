<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import type { Problem } from '@shared/ledger/model/refusal'
import CallForm from '@renderer/forms/CallForm.vue'
import { callFromView, emptyDraft, type Draft } from '@renderer/forms/draft'
import { isPlayed } from '@renderer/forms/form'
import { draftFor, formsFor } from '@renderer/forms/registry'
import { firstField } from '@renderer/shell/focus'
import { provideMoment, useTable } from '@renderer/host/table'

interface Choice {
  label: string
  call: Draft
}

/** The entry's own form, drawn from the table as it stood just before the entry. */
const draft = defineModel<Draft | undefined>({ required: true })
const { entry, inserting } = defineProps<{ entry: number; inserting: boolean; problem?: Problem }>()
const emit = defineEmits<{ submit: []; allow: [reason: string] }>()

const now = useTable()
const { table } = provideMoment(() => ({ before: entry }))
const forms = computed(() => (now.view ? formsFor(now.view).filter(isPlayed) : []))
/** What was waiting under Open and Owed then, which is what is most often forgotten. */
const offers = computed(
  () =>
    table.value?.docket.flatMap((item) =>
      item.actions.map(({ label, call }): Choice => ({
        label: `${label}: ${item.title}`,
        call: callFromView(call),
      })),
    ) ?? [],
)
const groups = computed(() =>
  [
    {
      heading: 'Open or owed at the time',
      choices: offers.value.filter(({ call }) => isPlayed(call)),
    },
    {
      heading: 'Something new',
      choices: forms.value
        .filter(({ follows }) => !follows)
        .map(({ type, label }): Choice => ({ label, call: emptyDraft(type) })),
    },
  ].filter(({ choices }) => choices.length > 0),
)

function choose(index: number): void {
  const call = groups.value.flatMap(({ choices }) => choices)[index]?.call
  if (table.value && call) draft.value = draftFor(table.value, call)
}

watch(table, () => inserting && !draft.value && choose(0), { immediate: true })

// The form arrives after its dialog has opened, so it takes the focus for itself.
const root = useTemplateRef('root')
watch(root, () => firstField(root.value)?.focus(), { once: true, flush: 'post' })
</script>

<template>
  <div v-if="table && draft" ref="root">
    <select
      v-if="inserting"
      class="field story kind"
      aria-label="What was forgotten"
      @change="choose(($event.target as HTMLSelectElement).selectedIndex)"
    >
      <optgroup v-for="{ heading, choices } in groups" :key="heading" :label="heading">
        <option v-for="({ label }, index) in choices" :key="index">{{ label }}</option>
      </optgroup>
    </select>
    <CallForm
      :key="draft.type"
      v-model="draft"
      correcting
      :problem
      @submit="emit('submit')"
      @allow="emit('allow', $event)"
    />
  </div>
</template>

<style scoped>
.kind {
  width: 100%;
  margin-bottom: var(--space-4);
}
</style>
