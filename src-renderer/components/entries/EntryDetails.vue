<script setup lang="ts">
import { compact, uniq } from 'es-toolkit'
import { computed } from 'vue'
import { lineText, originText, unfoldedText } from '@shared/table/readers/lines/line-text'
import { useRead } from '@renderer/drafts/reads'
import { copyText } from '@renderer/host/clipboard'
import { whenPlayed } from '../figures/times'
import { useAnnouncer } from '@renderer/shell/notices/announcer'
import { useMoment } from '@renderer/host/table'
import type { Line } from '@shared/table/base/declaring/line'
import { useActions } from './actions'
import EntrySums from './EntrySums.vue'
import EntryVersions from './EntryVersions.vue'

interface Offer {
  label: string
  run(): unknown
}

const { line } = defineProps<{ line: Line }>()

const actions = useActions()
const announcer = useAnnouncer()
const { readOnly, viewpoint } = useMoment()
const { view } = useRead('entry.show', () => ({ entry: line.entry, audience: viewpoint.value.audience }))
const sources = computed(() =>
  uniq(line.rolls.map(({ source }) => (source === 'app' ? 'Rolled by the app' : 'Dice typed'))),
)

/** What can be done to the entry. A correction has a `target`, and is not itself amended. */
const offers = computed((): Offer[] => {
  const { entry, cause, subject, secret, standing } = line
  const redo = view.value?.redo
  const stands = !redo && standing !== 'undone'
  const isPlayed = line.target === undefined
  const offer = (label: string, run: Offer['run']): Offer => ({ label, run })
  return compact([
    redo && offer('Redo', () => actions.undo(redo)),
    stands &&
      line.dealsDamage &&
      offer('Apply to…', () => actions.compose({ type: 'health.harm', from: subject })),
    stands && cause && offer('Amend its cause', () => (actions.correction = { mode: 'amend', entry: cause })),
    stands && isPlayed && offer('Amend', () => (actions.correction = { mode: 'amend', entry })),
    stands && offer('Undo', () => actions.undo(entry)),
    stands && isPlayed && offer('Insert before', () => (actions.correction = { mode: 'insert', entry })),
    secret &&
      !!view.value?.command?.secret &&
      offer('Reveal', () => actions.perform({ type: 'entry.reveal', entry })),
    !secret &&
      isPlayed &&
      standing === 'live' &&
      offer('Make secret', () => actions.perform({ type: 'entry.amend', entry, changes: { secret: true } })),
    line.flags.length > 0 && offer('Settle', () => actions.compose({ type: 'entry.rule', entry })),
  ])
})

async function copy(): Promise<void> {
  const text = [lineText(line), ...unfoldedText(line, true)].join('\n')
  if (await copyText(text, 'Select the entry and copy it by hand.')) announcer.show('Copied, with its sums.')
}
</script>

<template>
  <div class="details">
    <div class="reasons">
      <EntrySums :line />
      <p v-if="line.reason">Without effect: {{ line.reason }}</p>
      <p v-for="flag in line.flags" :key="flag" class="red">{{ flag }}</p>
      <p v-if="line.override">
        Allowed anyway: <q>{{ line.override }}</q>
      </p>
      <p v-if="line.from">{{ originText(line.from) }}</p>
      <EntryVersions
        v-if="view && view.versions.length > 1"
        :versions="view.versions"
        :read-only
        @undo="actions.undo"
      />
    </div>
    <div class="actions">
      <slot />
      <template v-if="!readOnly">
        <button v-for="{ label, run } in offers" :key="label" type="button" class="link" @click="run">
          {{ label }}
        </button>
      </template>
      <button type="button" class="link" @click="copy">Copy for chat</button>
      <small class="push">{{ [...sources, line.author, whenPlayed(line)].filter(Boolean).join(', ') }}</small>
    </div>
  </div>
</template>

<style scoped>
.details {
  grid-column: 2 / -1;
  padding: 0 0 6px 14px;
}
.reasons > p {
  margin-top: var(--space-1);
  font-size: var(--text-small);
}
.actions {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 var(--space-4);
  margin-top: var(--space-1);
}
.actions :deep(.link) {
  min-height: 24px;
}
</style>
