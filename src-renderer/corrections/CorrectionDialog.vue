<script setup lang="ts">
import { until } from '@vueuse/core'
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue'
import type { Accepted } from '@shared/contract'
import { changesBetween } from '@shared/ledger/patch'
import type { Problem } from '@shared/ledger/refusal'
import type { RawCall } from '@shared/ledger/validation'
import { useActions, type OpenCorrection } from '../entries/actions'
import type { Draft } from '../forms/form'
import { plain } from '../host/plain'
import { useRead, useReply } from '../host/reading'
import ModalDialog from '../parts/ModalDialog.vue'
import SentenceText from '../parts/SentenceText.vue'
import { when } from '../parts/times'
import BeforeAndAfter from './BeforeAndAfter.vue'
import CorrectionForm from './CorrectionForm.vue'
import { headlineOf, knockOnText } from './headline'

const { opened } = defineProps<{ opened: OpenCorrection }>()
const emit = defineEmits<{ close: [] }>()

const { mode, entry } = opened
const actions = useActions()
const { view: subject } = useRead('entry.show', () => ({ entry }))
const original = shallowRef<Draft>()
const draft = ref<Draft>()
const reason = ref('')
const override = ref<string>()
const failure = shallowRef<Problem>()
/** An insertion that the app had to roll for: its knock-on is known only once it is made. */
const applied = shallowRef<Accepted>()
const left = useTemplateRef('left')

const words = computed(() => {
  const target = subject.value?.line.target
  const redo = subject.value?.line.type === 'entry.undo'
  return {
    amend: { kicker: `Amend entry ${entry}`, title: 'What really happened' },
    insert: { kicker: `Insert before entry ${entry}`, title: 'What was forgotten' },
    undo: redo
      ? { kicker: `Entry ${target}`, title: 'Take back the undo' }
      : { kicker: `Undo entry ${entry}`, title: 'It never happened' },
  }[mode]
})

watch(subject, (now) => {
  if (mode !== 'amend' || !now?.command || original.value) return
  original.value = now.command
  draft.value = plain(now.command)
})

const call = computed((): RawCall | undefined => {
  if (mode === 'undo') return { type: 'entry.undo', entry }
  if (!draft.value) return undefined
  const command = plain(draft.value)
  if (mode === 'insert') return { type: 'entry.insert', before: entry, command, override: override.value }
  return {
    type: 'entry.amend',
    entry,
    changes: changesBetween(original.value ?? {}, command),
    override: override.value,
  }
})
const untouched = computed(
  () => call.value?.type === 'entry.amend' && Object.keys(call.value.changes as object).length === 0,
)

const { reply, pending } = useReply(() =>
  call.value && !applied.value && !untouched.value
    ? { ...call.value, preview: true, compare: true }
    : undefined,
)
const shown = computed(() => applied.value ?? (reply.value?.ok ? reply.value : undefined))
const problem = computed(() => (reply.value?.ok === false ? reply.value.error : undefined))

async function write(written: RawCall): Promise<Accepted | undefined> {
  const result = await actions.write(written)
  failure.value = result.ok ? undefined : result.error
  return result.ok ? result : undefined
}

async function apply(): Promise<void> {
  await until(pending).toBe(false)
  const preview = reply.value
  if (!preview?.ok || !call.value || left.value?.querySelector('form')?.reportValidity() === false) return
  const unrolled = !preview.knockOn
  const result = await write({
    ...call.value,
    note: reason.value || undefined,
    ifHead: preview.head,
    compare: unrolled,
  })
  if (result && unrolled) applied.value = result
  else if (result) emit('close')
}

async function finishWith(written: RawCall): Promise<void> {
  if (await write(written)) emit('close')
}

const letStand = (): Promise<void> =>
  finishWith({ type: 'entry.rule', entry, ruling: reason.value.trim() || 'It stands as it was played.' })
</script>

<template>
  <ModalDialog :title="words.kicker" bare :width="1240" :game="subject?.line.game" @close="emit('close')">
    <div class="spread">
      <div ref="left" class="left" :inert="!!applied">
        <p class="label">{{ words.kicker }}</p>
        <h2>{{ words.title }}</h2>
        <p v-if="subject" class="lead">
          {{ mode === 'insert' ? 'Just before: ' : '' }}<SentenceText :sentence="subject.line.sentence" />
          <small
            >{{ subject.line.sceneName ?? `Scene ${subject.line.scene}` }} · written
            {{ when(subject.line.at) }}</small
          >
        </p>
        <CorrectionForm
          v-if="mode !== 'undo'"
          v-model="draft"
          :entry
          :inserting="mode === 'insert'"
          :problem
          @submit="apply"
          @allow="override = $event"
        />
        <label class="reason">
          <span class="label">Reason, for the record</span>
          <input v-model="reason" class="field" @keydown.enter.prevent="apply" />
        </label>
      </div>
      <section class="right" aria-label="What would follow">
        <p class="label">{{ applied ? 'What followed' : 'What would follow' }}</p>
        <div aria-live="polite">
          <template v-if="shown?.comparison && shown.knockOn">
            <h2><SentenceText :sentence="headlineOf(shown.comparison, !!applied)" /></h2>
            <p class="lead">{{ knockOnText(shown.knockOn, shown.cleared) }}</p>
          </template>
          <p v-else-if="shown" class="empty-note">
            The app has dice to roll, so what follows is not known yet. Apply to roll them; you can then look,
            and undo.
          </p>
          <p v-else-if="problem" class="empty-note">
            {{
              mode === 'undo'
                ? problem.message
                : problem.code === 'input'
                  ? 'Finish the form to see what would follow.'
                  : 'As it stands, that could not have happened at this point. See the form.'
            }}
          </p>
          <p v-else class="empty-note">Change anything on the left to see what the same dice would mean.</p>
        </div>
        <div class="compared" tabindex="0" role="group" aria-label="Entries and pools affected">
          <BeforeAndAfter v-if="shown?.comparison" :comparison="shown.comparison" />
        </div>
        <p v-if="failure" class="red" role="alert">
          {{
            failure.code === 'state'
              ? 'The ledger changed meanwhile. Look again, then apply.'
              : failure.message
          }}
        </p>
        <footer v-if="applied">
          <small>It is written. Undoing keeps the dice on the record.</small>
          <button
            type="button"
            class="button large"
            @click="finishWith({ type: 'entry.undo', entry: applied.entry })"
          >
            Undo
          </button>
          <button type="button" class="button primary large" @click="emit('close')">Keep it</button>
        </footer>
        <footer v-else>
          <small
            >Nothing is written yet. Applying adds an entry that can be undone. Letting it stand records your
            reason and changes no number.</small
          >
          <button type="button" class="button large" @click="emit('close')">Cancel</button>
          <button type="button" class="button large" @click="letStand">Let it stand</button>
          <button type="button" class="button primary large" :disabled="!shown" @click="apply">
            Apply <kbd aria-hidden="true">Enter</kbd>
          </button>
        </footer>
      </section>
    </div>
  </ModalDialog>
</template>

<style scoped>
.spread {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(400px, 38%) minmax(0, 1fr);
  height: min(820px, 100vh - 40px);
}
.left,
.right {
  position: relative;
  display: flex;
  flex-direction: column;
  padding: 26px 28px;
}
.left {
  padding-bottom: 0;
  overflow: hidden auto;
  scroll-padding-bottom: 90px;
  border-right: 1px solid var(--rule-strong);
}
.right {
  background: var(--page);
}
h2 {
  margin: 3px 0;
}
.lead {
  margin-bottom: var(--space-4);
  color: var(--ink-soft);
}
.lead small {
  display: block;
}
.reason {
  position: sticky;
  bottom: 0;
  display: grid;
  margin: auto -4px 0;
  padding: var(--space-3) 4px 26px;
  background: var(--leaf);
}
.reason .field {
  font: italic 500 var(--text-entry) var(--serif);
}
.compared {
  position: relative;
  flex: 1;
  min-height: 0;
  overflow-y: auto;
}
footer {
  display: flex;
  align-items: center;
  gap: 10px;
  padding-top: var(--space-4);
}
footer small {
  flex: 1;
}
</style>
