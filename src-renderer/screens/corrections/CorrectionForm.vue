<script setup lang="ts">
import { isEqual } from 'es-toolkit'
import { isMatch } from 'es-toolkit/compat'
import { computed, provide, shallowRef, useTemplateRef, watch } from 'vue'
import type { Problem } from '@shared/ledger/model/refusal'
import { takenOff } from '@shared/table/readers/comparing/follow-ups'
import type { EntryView } from '@shared/table/base/declaring/reader'
import { foldsSumsKey } from '@renderer/components/figures/folding'
import CallForm from '@renderer/forms/CallForm.vue'
import { callFromView, emptyDraft, type Draft } from '@renderer/drafts/draft'
import { isPlayed } from '@renderer/drafts/definition'
import { provideMissing } from '@renderer/forms/missing'
import { drafts, formsFor } from '@renderer/forms/registry'
import { firstField } from '@renderer/shell/input/focus'
import { provideMoment, useTable } from '@renderer/host/table'

interface Choice {
  label: string
  call: Draft
}

/** The entry's own form, drawn from the table as it stood just before the entry. */
const draft = defineModel<Draft | undefined>({ required: true })
const {
  entry,
  inserting,
  missing = [],
} = defineProps<{ entry: number; inserting: boolean; missing?: EntryView['missing']; problem?: Problem }>()
const emit = defineEmits<{ submit: []; allow: [reason: string] }>()

provide(foldsSumsKey, false)
provideMissing(() => missing)
const stillListed = computed(() =>
  missing.filter(({ id }) => !isEqual(takenOff(draft.value, id), draft.value)),
)

function takeOff(id: string): void {
  if (draft.value) Object.assign(draft.value, takenOff(draft.value, id))
}

const now = useTable()
const { table } = provideMoment(() => ({ before: entry }))
const forms = computed(() => (now.view ? formsFor(now.view).filter(isPlayed) : []))
/** What was waiting under Open and Owed then, which is what is most often forgotten. */
const offers = computed(
  () =>
    table.value?.pending.flatMap((item) =>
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

const everyChoice = computed(() => groups.value.flatMap(({ choices }) => choices))
const chosen = shallowRef<Draft>()

function choose(index: number): void {
  chosen.value = everyChoice.value[index]?.call
  if (table.value && chosen.value) draft.value = drafts.open(table.value, chosen.value).draft
}

/** An insertion opens on the first choice, or on the one that its draft was left at. */
function begin(): void {
  const left = draft.value
  if (!inserting || !table.value || chosen.value) return
  if (left) chosen.value = everyChoice.value.find(({ call }) => isMatch(left, call))?.call
  else choose(0)
}

watch(table, begin, { immediate: true })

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
        <option v-for="({ label, call }, index) in choices" :key="index" :selected="isEqual(call, chosen)">
          {{ label }}
        </option>
      </optgroup>
    </select>
    <p v-for="{ id, name } in stillListed" :key="id" class="missing row">
      {{ name }} is not at the table at this point.
      <button type="button" class="button push" @click="takeOff(id)">Take off this entry</button>
    </p>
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
.missing {
  margin-bottom: var(--space-3);
}
.kind {
  width: 100%;
  margin-bottom: var(--space-4);
}
</style>
