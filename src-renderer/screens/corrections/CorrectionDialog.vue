<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue'
import type { OpenCorrection } from '@renderer/components/entries/actions'
import ModalDialog from '@renderer/components/layout/ModalDialog.vue'
import SentenceText from '@renderer/components/figures/SentenceText.vue'
import { when } from '@renderer/components/figures/times'
import type { FollowUp } from '@shared/table/base/declaring/follow-ups'
import BeforeAndAfter from './BeforeAndAfter.vue'
import { useCorrecting } from './correcting'
import CorrectionForm from './CorrectionForm.vue'
import { headlineOf, knockOnText } from './headline'

const { opened } = defineProps<{ opened: OpenCorrection }>()
const emit = defineEmits<{ close: [] }>()

const { mode, entry } = opened
const correcting = useCorrecting(opened, () => emit('close'))
const { subject, draft, reason, allow, shown, problem, failure, applied, letStand, undoApplied } = correcting
const { delay, previewAgain, resumed, leave, cancel } = correcting
const left = useTemplateRef('left')
const typedIn = ref(false)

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

/** A die that cannot be read has left the draft, so the preview alone would not stop it. */
function apply(followUp?: FollowUp): void {
  if (left.value?.querySelector('form')?.reportValidity() !== false) void correcting.apply(followUp)
}
</script>

<template>
  <ModalDialog :title="words.kicker" bare :width="1240" :game="subject?.line.game" @close="leave(typedIn)">
    <div class="spread">
      <div ref="left" class="left" :inert="!!applied" @input="typedIn = true">
        <p class="label">{{ words.kicker }}{{ resumed ? ' · As you left it' : '' }}</p>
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
          :missing="mode === 'amend' ? subject?.missing : undefined"
          :problem
          @submit="apply()"
          @allow="allow"
        />
        <label class="reason">
          <span class="label">Reason, for the record</span>
          <input v-model="reason" class="field" @keydown.enter.prevent="apply()" />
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
          <p v-else-if="delay === 'working'" class="empty-note">Working out what would follow…</p>
          <p v-else-if="delay" class="empty-note">
            It was cancelled before what would follow was known.
            <button type="button" class="link" @click="previewAgain">Work it out again</button>
          </p>
          <p v-else class="empty-note">Change anything on the left to see what the same dice would mean.</p>
        </div>
        <p v-for="followUp in shown?.comparison?.followUps" :key="followUp.says" class="follow-up row">
          {{ followUp.says }}
          <button v-if="!applied" type="button" class="button push" @click="apply(followUp)">
            {{ followUp.label }}
          </button>
        </p>
        <div class="compared" tabindex="0" role="group" aria-label="Entries and pools affected">
          <BeforeAndAfter v-if="shown?.comparison" :comparison="shown.comparison" />
        </div>
        <p v-if="failure" class="red" role="alert">
          {{
            failure.field === 'ifHead'
              ? 'The ledger changed meanwhile. Look again, then apply.'
              : failure.message
          }}
        </p>
        <footer v-if="applied">
          <small>It is written. Undoing keeps the dice on the record.</small>
          <button type="button" class="button large" @click="undoApplied">Undo</button>
          <button type="button" class="button primary large" @click="emit('close')">Keep it</button>
        </footer>
        <footer v-else>
          <small
            >Nothing is written yet. Applying adds an entry that can be undone. Letting it stand records your
            reason and changes no number.</small
          >
          <button type="button" class="button large" @click="cancel">Cancel</button>
          <button type="button" class="button large" @click="letStand">Let it stand</button>
          <button type="button" class="button primary large" :disabled="!shown" @click="apply()">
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
  font-size: var(--text-title);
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
.follow-up {
  margin-bottom: var(--space-3);
  padding: var(--space-2) var(--space-3);
  border-left: 3px solid var(--accent);
  border-radius: 0 6px 6px 0;
  background: var(--accent-wash);
  font-weight: 600;
  white-space: normal;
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
@media (max-width: 1180px) {
  .left,
  .right {
    padding-inline: var(--space-5);
  }
  .right {
    padding-bottom: var(--space-4);
  }
  .reason {
    padding-bottom: var(--space-4);
  }
}
</style>
