<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import { detailOf, marksOf, untoldChanges } from '@shared/table/readers/lines/line-text'
import type { Line } from '@shared/table/base/declaring/line'
import OpposeButton from '@renderer/features/rolls/opposition/OpposeButton.vue'
import HiddenMark from '../characters/HiddenMark.vue'
import DiceRow from '../dice/DiceRow.vue'
import SentenceText from '../figures/SentenceText.vue'
import { writingOf } from '../markdown/line-writing'
import LineTexts from '../markdown/LineTexts.vue'
import ApplyButton from './ApplyButton.vue'
import EntryDetails from './EntryDetails.vue'
import EntryOutcome from './EntryOutcome.vue'

const { line, unfolded } = defineProps<{ line: Line; unfolded?: boolean }>()
const emit = defineEmits<{ toggle: [] }>()

const struck = computed(() => line.standing !== 'live')
const writing = computed(() => writingOf(line))
const marks = computed(() => marksOf(line).filter((mark) => mark !== line.standing))
const rolls = computed(() => line.rolls.filter(({ dice, reading }) => dice.length > 0 || reading))
const detail = computed(() =>
  [detailOf(line), line.seal && `Seal ${line.seal}`, ...untoldChanges(line)].filter(Boolean).join(' · '),
)

const summary = useTemplateRef('summary')
// The Table's ledger grows upward, so a long entry would push its own sentence out of sight.
watch(
  () => unfolded,
  () => unfolded && summary.value?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
)
</script>

<template>
  <li class="entry" :class="[line.layout, { struck, unfolded }]" :data-game="line.game">
    <div ref="summary" class="summary" @click="emit('toggle')">
      <span class="number">{{ line.entry }}</span>
      <button type="button" class="sentence" :aria-expanded="unfolded">
        <component :is="struck ? 's' : 'span'"><SentenceText :sentence="writing.sentence" /></component
        ><span v-if="line.numbersHidden && !line.secret && !struck" class="veil"><HiddenMark /></span>
        {{ ' ' }}
        <small v-if="detail" class="detail">{{ detail }}</small>
        <span v-for="mark in marks" :key="mark" class="mark label" :class="{ red: mark === 'flagged' }">{{
          mark
        }}</span>
        <q v-if="writing.note" class="note clamp">{{ writing.note }}</q>
        <small v-if="line.when" class="when">{{ line.when.text }}</small>
      </button>
      <ApplyButton v-if="line.dealsDamage && line.subject" :from="line.subject" />
      <OpposeButton v-if="line.canBeOpposed && !struck" class="oppose" :line />
      <span v-if="rolls.length" class="rolls">
        <template v-for="(roll, index) in rolls" :key="index">
          <DiceRow v-if="roll.dice.length" :dice="roll.dice" :sides="roll.sides" :replaced="roll.replaced" />
          <b v-else>{{ roll.reading }}</b>
          <small>{{ roll.against }}</small>
        </template>
      </span>
      <span class="outcome"><EntryOutcome :line /></span>
    </div>
    <LineTexts
      v-if="writing.texts.length"
      class="written"
      :texts="writing.texts"
      :entry="line.entry"
      :unfolded
      @unfold="emit('toggle')"
    />
    <EntryDetails v-if="unfolded" :line><slot /></EntryDetails>
  </li>
</template>

<style scoped src="./entry.css"></style>
<style scoped>
.entry {
  box-shadow: 0 -1px color-mix(in srgb, var(--rule) 60%, transparent);
  overflow-wrap: anywhere;
  container-type: inline-size;
}
.summary {
  display: flex;
  grid-column: 1 / -1;
  align-items: center;
  min-height: 39px;
}
.number {
  flex: none;
  min-width: 46px;
}
.sentence {
  flex: 1;
  min-width: 0;
  padding: 6px var(--space-2) 6px 14px;
  outline-offset: -2px;
  font: var(--text-entry)/1.2 var(--serif);
}
/* Every plain action has one, so it shows only on the row in hand */
.oppose {
  flex: none;
  margin-right: var(--space-2);
  font-size: var(--text-small);
}
.entry:not(:hover, :focus-within, .unfolded) .oppose {
  opacity: 0;
}
.detail {
  margin-left: 2px;
}
/* It hangs from the last word, and so never takes a line by itself */
.veil {
  white-space: nowrap;
}
.veil::before {
  content: '\a0';
}
.veil svg {
  margin-inline: 2px;
}
.note {
  color: var(--ink-soft);
  font-size: 15px;
  font-style: italic;
  white-space: pre-line;
}
.unfolded .note {
  display: block;
}
.when {
  display: block;
}
.written {
  grid-column: 2;
  margin-top: -4px;
  padding: 0 0 10px 14px;
  font-size: 16px;
}
.struck .written {
  color: var(--ink-faint);
  text-decoration: line-through 1px;
}
.rolls {
  display: grid;
  flex: none;
  grid-template-columns: auto minmax(34px, auto);
  align-items: center;
  gap: 2px var(--space-2);
  max-width: 40%;
  padding-block: 4px;
  white-space: nowrap;
}
.rolls .dice {
  justify-content: end;
}
.outcome {
  padding-left: var(--space-2);
  display: flex;
  flex: none;
  justify-content: end;
  min-width: 116px;
  white-space: nowrap;
}
.outcome:empty {
  min-width: 0;
}
.rolls + .outcome {
  min-width: 116px;
}
.struck .sentence {
  color: var(--ink-faint);
}
.struck s {
  text-decoration-thickness: 1px;
}
.divider .sentence {
  display: flex;
  align-items: center;
  gap: 10px;
  min-height: 44px;
}
.divider .sentence :deep(cite) {
  font-weight: 600;
}
/* A night's opening words can run long, so they go under its heading */
.divider .sentence:has(.note) {
  flex-wrap: wrap;
  row-gap: 2px;
}
.divider .note {
  flex-basis: 100%;
  order: 1;
}
.divider .sentence::after {
  content: '';
  flex: 1;
  height: 3px;
  border-block: 1px solid var(--rule-strong);
}
@container (max-width: 640px) {
  .rolls {
    max-width: 46%;
  }
  .rolls + .outcome {
    min-width: 104px;
  }
  .outcome {
    min-width: 0;
  }
  .entry:not(.unfolded, .divider):has(.rolls) .detail {
    display: none;
  }
  /* Five dice or more would leave the sentence a word to a line, so they go under it */
  .summary:has(.dice > :nth-child(5)) {
    flex-wrap: wrap;
  }
  .rolls:has(.dice > :nth-child(5)) {
    flex-basis: 100%;
    order: 1;
    justify-content: start;
    max-width: none;
    padding: 0 0 6px 60px;
  }
  .rolls:has(.dice > :nth-child(5)) .dice {
    justify-content: start;
  }
  .rolls:has(.dice > :nth-child(5)) + .outcome {
    min-width: 0;
  }
}
</style>
