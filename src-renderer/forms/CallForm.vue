<script setup lang="ts">
import { createReusableTemplate, until } from '@vueuse/core'
import { set } from 'es-toolkit/compat'
import { computed, nextTick, provide, ref, shallowRef, useTemplateRef, watch } from 'vue'
import type { Problem } from '@shared/ledger/model/refusal'
import EnterButton from '@renderer/components/layout/EnterButton.vue'
import { useNamed } from '@renderer/drafts/table-read'
import { everyoneAt } from '@renderer/components/characters/lookup'
import TextField from '../components/fields/TextField.vue'
import { games } from '../games/registry'
import { useMoment } from '../host/table'
import { blamedIn } from './blamed'
import FieldRows from './FieldRows.vue'
import FormNotice from './FormNotice.vue'
import { textIn, type Changes, type Draft } from '../drafts/draft'
import { provideActing } from '../drafts/roll-options'
import { isPlayed } from '../drafts/definition'
import { marginKey } from './margin'
import RefusalNote from './RefusalNote.vue'
import { drafts, formOf } from './registry'
import SecretTick from './SecretTick.vue'
import SlipQuery from './SlipQuery.vue'
import { holdsKey } from './total-query'

const draft = defineModel<Draft>({ required: true })
/** The composer, the form dialog and the correction dialog all draw a command with this. */
const { problem, correcting } = defineProps<{
  problem?: Problem
  correcting?: boolean
  /** Nobody was named, so the form opens on that choice. */
  askWho?: boolean
}>()
/** `changes` is laid over the draft for this one sending: an override, or what a second button alters. */
const emit = defineEmits<{ submit: [changes: Changes]; allow: [reason: string] }>()

const { table, bringIn } = useMoment()
useNamed(bringIn, table, () => draft.value)
const root = useTemplateRef('root')
provide(marginKey, useTemplateRef('options'))
const form = computed(() => formOf(draft.value.type))
const game = computed(() => form.value.game ?? textIn(draft.value, 'game'))
const who = computed({
  get: () => textIn(draft.value, form.value.who),
  set: (id) => form.value.who && set(draft.value, form.value.who, id),
})
const actors = computed(() =>
  everyoneAt(table.value).filter((character) => !form.value.game || character.game === form.value.game),
)
const queries = computed(() => {
  const scope = table.value && { table: table.value, draft: draft.value }
  return [form.value, ...games].flatMap(({ query }) => (scope && query?.(scope)) ?? [])
})
provideActing(() => ({
  type: draft.value.type,
  character: table.value && drafts.actorOf(table.value, { draft: draft.value }),
}))
const annotating = ref(false)
const [DefineLead, Lead] = createReusableTemplate()
const [DefineSubmit, Submit] = createReusableTemplate()

const beside = shallowRef<Element>()
const blank = shallowRef<HTMLInputElement>()
/** The ledger knows a blank field only by its name in the call. A refusal in a sentence of its own is left as it is. */
const worded = computed(() =>
  problem?.words && blank.value ? { ...problem, message: `Fill in “${blank.value.ariaLabel}”.` } : problem,
)
watch(
  [() => problem, root],
  () => {
    const blamed = problem && root.value ? blamedIn(root.value, draft.value, problem) : {}
    ;[beside.value, blank.value] = [blamed.row, blamed.blank]
    // A correction is checked as it is typed, so there the focus must stay put.
    if (!correcting) blank.value?.focus()
  },
  { flush: 'post', immediate: true },
)

const holds = new Set<() => boolean>()
provide(holdsKey, holds)
const isHeld = (): boolean => [...holds].some((hold) => hold())

async function send(changes: Changes): Promise<void> {
  if (isHeld()) {
    await until(isHeld).toBe(false)
    await nextTick()
  }
  if (root.value?.reportValidity()) emit('submit', changes)
}

async function annotate(): Promise<void> {
  annotating.value = true
  await nextTick()
  root.value?.querySelector<HTMLElement>('[aria-label=Note]')?.focus()
}

/** Browsers submit on Enter from an input but not from a select, and some forms are only a select. */
function submitFromSelect(event: KeyboardEvent): void {
  if (!(event.target instanceof HTMLSelectElement) || root.value?.querySelector('[data-first]')) return
  event.preventDefault()
  root.value?.requestSubmit()
}
</script>

<template>
  <form
    ref="root"
    class="call-form"
    :data-game="game"
    @submit.prevent="send({})"
    @keydown.enter="submitFromSelect"
  >
    <DefineLead>
      <slot name="lead">
        <select v-if="form.who" v-model="who" class="field story" aria-label="Who" :autofocus="askWho">
          <option v-if="form.nobody" :value="undefined">{{ form.nobody }}</option>
          <option v-for="{ id, name } in actors" :key="id" :value="id">{{ name }}</option>
        </select>
      </slot>
    </DefineLead>
    <DefineSubmit>
      <!-- A correction has its own buttons, but Enter in a field needs one here to press. -->
      <button v-if="correcting" type="submit" hidden />
      <EnterButton v-else class="push">{{ form.submit }}</EnterButton>
    </DefineSubmit>

    <component :is="form.component" v-if="form.component" v-model="draft" :correcting @send="send">
      <template #lead><Lead /></template>
      <template #submit><Submit /></template>
    </component>
    <template v-else>
      <div v-if="form.who || $slots.lead" class="intent lead" data-fields="character"><Lead /></div>
      <FieldRows v-model="draft" :fields="form.fields ?? []" />
      <FormNotice v-if="form.notice && table" :notice="form.notice({ table, draft })" />
      <div class="throw"><Submit /></div>
    </template>

    <SlipQuery v-for="query in queries" :key="query" :query />
    <div class="margin">
      <span ref="options" class="options" />
      <slot name="hint" />
      <span class="marks push" :class="{ annotated: annotating || draft.note }">
        <slot name="margin" />
        <SecretTick v-if="isPlayed(draft)" v-model="draft" :correcting />
        <TextField
          v-if="annotating || draft.note"
          v-model="draft.note"
          aria-label="Note"
          placeholder="A note on this entry"
        />
        <button
          v-else-if="isPlayed(draft)"
          type="button"
          class="link"
          aria-label="+ Note on this entry"
          @click="annotate"
        >
          + Note<span class="in-full"> on this entry</span>
        </button>
      </span>
    </div>
    <Teleport v-if="worded" :to="beside" :disabled="!beside">
      <RefusalNote :key="worded.message" :problem="worded" @allow="emit('allow', $event)" />
    </Teleport>
  </form>
</template>

<style scoped>
.call-form {
  container-type: inline-size;
}
.margin {
  display: flex;
  align-items: center;
  gap: var(--space-1) var(--space-3);
  margin-top: 6px;
}
.marks {
  display: flex;
  align-items: center;
  gap: var(--space-3);
}
.marks.annotated {
  flex: 1 0 280px;
}
.options {
  display: contents;
}
.margin:has(.options > *) {
  flex-wrap: wrap;
}
.options:has(*) + :slotted(small) {
  display: none;
}
.margin .field {
  flex: 1 0 160px;
  height: 24px;
}
@container (max-width: 640px) {
  .margin,
  .marks {
    column-gap: var(--space-2);
  }
  .in-full {
    display: none;
  }
}
</style>
