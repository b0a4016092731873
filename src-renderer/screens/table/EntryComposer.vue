<script setup lang="ts">
import { until } from '@vueuse/core'
import { pickBy } from 'es-toolkit'
import { computed, nextTick, onUnmounted, ref, useTemplateRef, watch } from 'vue'
import type { TableView } from '@shared/table/reads/table-reads'
import { useActions } from '@renderer/components/entries/actions'
import CallForm from '@renderer/forms/CallForm.vue'
import { callFromView, emptyDraft, textIn, type AnyFieldName, type Draft } from '@renderer/forms/draft'
import { draftFor, formOf, formsFor, type Form } from '@renderer/forms/registry'
import { useSending } from '@renderer/forms/sending'

const { table } = defineProps<{ table: TableView }>()

const actions = useActions()
const root = useTemplateRef('root')
const actors = computed(() => table.characters.filter(({ retired }) => !retired))
const who = ref(actors.value[0]?.id)
const draft = ref<Draft>()
/** The item under Open that the draft carries on. */
const following = ref<string>()
/** Rises with each new draft, so that no field keeps what was typed for the last. */
const turn = ref(0)
/** The verb was picked from the list, so it stays for the next entry. A button's form is only borrowed. */
let picked = false

const actor = computed(() => actors.value.find(({ id }) => id === who.value))
const verbs = computed(() => fitting().filter(({ type, follows }) => !follows || type === draft.value?.type))

/** What whoever is chosen can do from here. */
function fitting(): Form[] {
  return formsFor(table, actor.value).filter(({ verb, nobody }) => verb && (actor.value || nobody))
}

function begin(call?: Draft): void {
  const item =
    call &&
    table.docket.find(({ actions }) =>
      actions.some((action) => JSON.stringify(action.call) === JSON.stringify(call)),
    )
  const named = textIn(call, call && formOf(call.type).who) ?? item?.character
  if (named !== undefined) who.value = named
  const first = fitting().find(({ follows }) => !follows)
  const opening = call ?? (first && emptyDraft(first.type))
  draft.value = opening && draftFor(table, opening, who.value, draft.value)
  following.value = item?.key
  turn.value++
}

async function focus(selector: string): Promise<void> {
  await nextTick()
  root.value?.querySelector<HTMLElement>(selector)?.focus()
}

const focusFirstField = (): Promise<void> =>
  focus(following.value ? '[data-first]' : 'input:not([type=radio]), textarea')

/** After an entry on something that is still open, its next roll is what is most likely wanted. */
const { problem, submit, allow } = useSending(draft, async ({ view, entry = 0 }) => {
  const same =
    picked && draft.value && !formOf(draft.value.type).follows ? emptyDraft(draft.value.type) : undefined
  await until(() => table.head >= entry).toBe(true)
  const next = table.docket.find(({ subject }) => subject !== undefined && subject === view.id)?.actions[0]
  const call = next?.form ? callFromView(next.call) : undefined
  begin(call && formOf(call.type).verb ? call : same)
  await focusFirstField()
})

const keptFields: AnyFieldName[] = ['effect', 'text', 'note', 'secret']

function changeActor(): void {
  const current = fitting().find(({ type }) => type === draft.value?.type)
  // What was written survives finding that the wrong name was chosen.
  const written = pickBy(
    { ...draft.value },
    (value, key) => !!value && keptFields.some((kept) => kept === key),
  )
  const stays = current && !current.follows && (current.game || 'text' in written)
  begin(stays ? Object.assign(emptyDraft(current.type), written) : undefined)
  void focus('[aria-label=Who]')
}

function changeVerb({ target }: Event): void {
  picked = true
  const verb = verbs.value.find(({ type }) => type === (target as HTMLSelectElement).value)
  begin(verb && emptyDraft(verb.type))
  void focus('[aria-label=Does]')
}

// The character may be undone or retired, and what is followed may end elsewhere.
watch(
  () => table,
  (_, before) => {
    const firstArrival = before?.characters.length === 0 && actors.value.length > 0
    if (firstArrival || (who.value !== undefined && !actor.value)) {
      who.value = actors.value[0]?.id
      return begin()
    }
    const offered = table.docket
      .find(({ key }) => key === following.value)
      ?.actions.some(({ call }) => call.type === draft.value?.type)
    if (!draft.value || (following.value && !offered)) begin()
  },
  { immediate: true },
)

actions.attachComposer((call) => {
  if (!formOf(call.type).verb) return false
  picked = false
  begin(call)
  void focusFirstField()
  return true
})
onUnmounted(() => actions.attachComposer(undefined))
</script>

<template>
  <section
    ref="root"
    class="composer card"
    aria-label="New entry"
    @keydown.esc="following && (begin(), focusFirstField())"
  >
    <CallForm v-if="draft" :key="turn" v-model="draft" :problem @submit="submit" @allow="allow">
      <template #lead>
        <select v-model="who" class="field story who" aria-label="Who" @change="changeActor">
          <option v-for="{ id, name } in actors" :key="id" :value="id">{{ name }}</option>
          <option :value="undefined">The Storyteller</option>
        </select>
        <select class="field story verb" aria-label="Does" :value="draft.type" @change="changeVerb">
          <option v-for="{ type, verb } in verbs" :key="type" :value="type">{{ verb }}</option>
        </select>
      </template>
      <template #hint
        ><small class="hint clip">{{
          formOf(draft.type).hint ?? 'Type the faces; 0 is 10. With none, the app rolls.'
        }}</small></template
      >
    </CallForm>
  </section>
</template>

<style scoped>
.composer {
  flex: none;
  max-height: 72%;
  margin: var(--space-3);
  padding: 12px var(--space-4) 9px;
  overflow: hidden auto;
  contain: content;
}
.who {
  max-width: max(170px, 24cqi);
}
.verb {
  color: var(--ink-soft);
  font-weight: 400;
}
.hint {
  font-size: 12px;
}
.composer:not(:has([inputmode='numeric'])) .hint {
  display: none;
}
</style>
