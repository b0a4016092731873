<script setup lang="ts">
import { changeText, rollText } from '@shared/table/history/line-text'
import type { Line } from '@shared/table/history/lines'
import type { Version } from '@shared/table/reads/reader'
import { when } from '../figures/times'

defineProps<{ versions: Version[] }>()

function reading(line: Line): string {
  const rolls = line.rolls.map((roll) =>
    [rollText(roll), roll.reading?.toLowerCase()].filter(Boolean).join(', '),
  )
  const changes = line.changes.filter(({ opening }) => !opening).map(changeText)
  const result =
    line.standing === 'live'
      ? [line.detail, ...rolls, line.outcome?.text, ...changes, ...line.flags]
      : ['Without effect', line.reason]
  return result.filter(Boolean).join(' · ')
}
</script>

<template>
  <ol class="versions" aria-label="Versions">
    <li v-for="{ by, what, author, at, note, line } in versions" :key="by">
      <b>{{ what }}</b>
      <small> by {{ author || 'the Storyteller' }}, {{ when(at) }}, in entry {{ by }}</small>
      <q v-if="note">{{ note }}</q>
      <p>{{ reading(line) }}</p>
    </li>
  </ol>
</template>

<style scoped>
.versions {
  display: grid;
  gap: var(--space-1);
  margin-top: var(--space-2);
  padding-left: 10px;
  border-left: 2px solid var(--rule-strong);
  font-size: var(--text-small);
}
q {
  margin-left: 6px;
  font: italic 15px var(--serif);
}
p {
  color: var(--ink-soft);
}
</style>
