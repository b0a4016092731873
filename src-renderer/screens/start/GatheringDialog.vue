<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue'
import { listed } from '@shared/ledger/wording/words'
import CallForm from '@renderer/forms/CallForm.vue'
import { changedIn, textIn, type Draft } from '@renderer/drafts/draft'
import { useKept, useLeftIn } from '@renderer/forms/kept'
import { drafts as registered } from '@renderer/forms/registry'
import { useSending } from '@renderer/drafts/sending'
import ChoiceButtons from '@renderer/components/fields/ChoiceButtons.vue'
import ModalDialog from '@renderer/components/layout/ModalDialog.vue'
import { gamesInUse } from '@renderer/games/registry'
import { useTable } from '@renderer/host/table'

/** The second half of making a campaign: the party as it stands, and whatever it has under way. */
const emit = defineEmits<{ close: [] }>()

const table = useTable()
const newCharacter: Draft = { type: 'character.create' }
const firstKind = 'A character'
const root = useTemplateRef('root')
const kinds = computed((): { label: string; call: Draft }[] => [
  { label: firstKind, call: newCharacter },
  ...gamesInUse(table.view)
    .filter((game) => table.view?.characters.some((character) => character.game === game.name))
    .flatMap((game) => game.underWay ?? []),
])
const kind = ref(firstKind)
/** One of each kind, so that looking at another kind drops nothing. */
const drafts = useKept<Record<string, Draft | undefined>>('gathering', () => ({}))
const draft = computed({
  get: () => drafts.value[kind.value],
  set: (next) => (drafts.value[kind.value] = next),
})
const turn = ref(0)

// A character who is left half entered waits in “+ Character” too, which is where she will be looked for.
const left = useLeftIn(newCharacter)
if (left.value && table.view)
  drafts.value[firstKind] = { ...registered.open(table.view, newCharacter).draft, ...left.value }

function close(): void {
  const character = drafts.value[firstKind]
  const isBegun = character && textIn(character, 'name')
  left.value =
    isBegun && table.view ? changedIn(character, registered.open(table.view, newCharacter).draft) : undefined
  drafts.value[firstKind] = undefined
  emit('close')
}

const soFar = computed(() => [
  ...(table.view?.characters.map(({ name }) => name) ?? []),
  ...(table.view?.pending.filter(({ list }) => list === 'open').map(({ title }) => title) ?? []),
])

function blank(): void {
  const call = kinds.value.find(({ label }) => label === kind.value)?.call
  draft.value = table.view && call && registered.open(table.view, call).draft
  turn.value++
}

const { problem, submit, allow } = useSending(draft, async () => {
  blank()
  await nextTick()
  root.value?.querySelector<HTMLElement>('input.field')?.focus()
})
watch(kind, () => draft.value ?? blank(), { immediate: true })

/** Whatever has been named but not yet added comes too. The first that cannot stays on show. */
async function leave(): Promise<void> {
  for (const label of Object.keys(drafts.value)) {
    kind.value = label
    await nextTick()
    if (!root.value?.querySelector<HTMLInputElement>('input.story')?.value.trim()) continue
    if (!root.value.querySelector('form')?.reportValidity()) return
    await submit()
    if (problem.value) return
  }
  close()
}
</script>

<template>
  <ModalDialog title="Gather the party" :width="860" @close="close">
    <ChoiceButtons
      v-if="kinds.length > 1"
      v-model="kind"
      class="kinds"
      label="Add"
      :options="kinds.map(({ label }) => [label, label] as const)"
    />
    <p v-else class="lead">
      Enter each as they stand today, with what is in their pools now. Then add whatever is already under way.
    </p>
    <div ref="root" class="entering">
      <CallForm
        v-if="draft"
        :key="`${kind} ${turn}`"
        v-model="draft"
        :problem
        @submit="submit"
        @allow="allow"
      />
    </div>
    <p class="so-far">
      <span role="status">{{ soFar.length ? `So far: ${listed(soFar)}.` : 'Nobody yet.' }}</span>
      <button type="button" class="button large push" @click="leave">To the table</button>
    </p>
  </ModalDialog>
</template>

<style scoped>
.lead {
  margin: -12px 0 var(--space-4);
  color: var(--ink-soft);
}
.kinds {
  margin: -10px 0 var(--space-2);
}
/* The way out stays in sight under a long form. It covers the dialog's own padding */
.so-far {
  position: sticky;
  bottom: -28px;
  display: flex;
  align-items: center;
  gap: var(--space-4);
  margin: var(--space-2) 0 -28px;
  padding-block: var(--space-2);
  background: var(--leaf);
  border-top: 1px solid var(--rule-strong);
  font: var(--text-entry) var(--serif);
}
.entering :deep(*) {
  scroll-margin-bottom: 64px;
}
</style>
