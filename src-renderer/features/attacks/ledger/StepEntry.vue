<script setup lang="ts">
import { computed } from 'vue'
import { counted } from '@shared/ledger/wording/words'
import type { Line } from '@shared/table/base/declaring/line'
import { detailOf, marksOf, untoldChanges } from '@shared/table/readers/lines/line-text'
import DiceRow from '@renderer/components/dice/DiceRow.vue'
import { useActions } from '@renderer/components/entries/actions'
import EntryDetails from '@renderer/components/entries/EntryDetails.vue'
import EntryOutcome from '@renderer/components/entries/EntryOutcome.vue'
import { writingOf } from '@renderer/components/markdown/line-writing'
import LineTexts from '@renderer/components/markdown/LineTexts.vue'
import { useMoment } from '@renderer/host/table'

const { line } = defineProps<{ line: Line; unfolded: boolean }>()
const emit = defineEmits<{ toggle: [] }>()

const actions = useActions()
const { readOnly } = useMoment()
const struck = computed(() => line.standing !== 'live')
const writing = computed(() => writingOf(line))
const marks = computed(() => marksOf(line).filter((mark) => mark !== line.standing))
/** The block's heading has the first entry's detail. */
const text = computed(() =>
  [
    line.step?.text,
    line.type !== 'attack.begin' && detailOf(line),
    ...(line.aftermath?.length ? [] : untoldChanges(line)),
  ]
    .filter(Boolean)
    .join(' · '),
)
const rows = computed(() => [
  ...(line.step?.ending ? [{ label: 'Wound', text: `${line.step.ending}.` }] : []),
  ...(line.aftermath ?? []),
])
</script>

<template>
  <li class="entry" :class="{ unfolded }">
    <div class="step-row summary" @click="emit('toggle')">
      <span class="number">{{ line.entry }}</span>
      <button type="button" class="words sentence" :aria-expanded="unfolded">
        <component :is="struck ? 's' : 'span'">{{ line.step?.label }}</component>
        <span>
          {{ text }}
          <span v-for="mark in marks" :key="mark" class="mark label" :class="{ red: mark === 'flagged' }">{{
            mark
          }}</span>
          <q v-if="writing.note">{{ writing.note }}</q>
        </span>
      </button>
      <DiceRow
        v-if="line.rolls[0]?.dice.length"
        :dice="line.rolls[0].dice"
        :replaced="line.rolls[0].replaced"
      />
      <span v-if="struck" class="reading"><EntryOutcome :line /></span>
      <span v-else class="reading" :class="{ red: line.step?.reading === 'Botch' }">{{
        line.step?.reading
      }}</span>
    </div>
    <div v-if="writing.texts.length" class="step-row">
      <div class="words long">
        <span />
        <LineTexts
          class="written"
          :texts="writing.texts"
          :entry="line.entry"
          :unfolded
          @unfold="emit('toggle')"
        />
      </div>
    </div>
    <p v-if="line.flags.length && line.step?.diceShort && !unfolded" class="step-row">
      <span class="words long">
        <span />
        <span>
          <span class="red">{{ line.flags.join(' ') }}</span>{{ ' ' }}
          <button
            v-if="!readOnly"
            type="button"
            class="link"
            @click="actions.correction = { mode: 'amend', entry: line.entry }"
          >
            {{ line.step.diceShort > 0 ? 'Add' : 'Take off' }}
            {{ counted(Math.abs(line.step.diceShort), 'die', 'dice') }}…
          </button>
        </span>
      </span>
    </p>
    <p v-for="{ label, text: said } in struck ? [] : rows" :key="label" class="step-row">
      <span class="words long"
        ><span>{{ label }}</span> <span class="said">{{ said }}</span></span
      >
    </p>
    <EntryDetails v-if="unfolded" :line />
  </li>
</template>

<style scoped src="../../../components/entries/entry.css"></style>
<style scoped src="./step-row.css"></style>
<style scoped>
.long {
  grid-column: 2 / -1;
}
.said {
  color: var(--ink);
}
.reading.red {
  color: var(--red);
}
.written {
  font-size: 15px;
}
q {
  display: block;
  font: italic 15px var(--serif);
}
</style>
