<script setup lang="ts">
import type { Line } from '@shared/table/base/declaring/line'
import DiceRow from '@renderer/components/dice/DiceRow.vue'
import EntryOutcome from '@renderer/components/entries/EntryOutcome.vue'
import SentenceText from '@renderer/components/figures/SentenceText.vue'
import { writingOf, type LineWriting } from '@renderer/components/markdown/line-writing'
import MarkdownText from '@renderer/components/markdown/MarkdownText.vue'

defineProps<{ lines: Line[] }>()

/** There is room for a note's own text, but not for a handout or a remark on the entry. */
const briefly = (line: Line): LineWriting => writingOf({ ...line, handout: undefined, note: undefined })
</script>

<template>
  <aside aria-labelledby="earlier">
    <h2 id="earlier" class="label">Just before</h2>
    <ol class="fading" tabindex="0">
      <li v-for="line in lines" :key="line.entry" :data-game="line.game">
        <SentenceText class="sentence clamp" :sentence="briefly(line).sentence" />
        <MarkdownText v-for="text in briefly(line).texts" :key="text" class="sentence clamp" :text />
        <p class="result">
          <template v-for="(roll, index) in line.rolls" :key="index">
            <DiceRow v-if="roll.dice.length" :dice="roll.dice" :sides="roll.sides" />
          </template>
          <span class="push"><EntryOutcome :line /></span>
        </p>
      </li>
    </ol>
  </aside>
</template>

<style scoped>
aside {
  display: flex;
  flex-direction: column;
  min-height: 0;
  padding: 1rem 2rem 0 1.4rem;
}
li {
  padding: 0.45rem 0 0.55rem;
}
li + li {
  border-top: 2px solid var(--rule);
}
.sentence {
  --picture-height: 3rem;
  font: 1.14rem/1.18 var(--serif);
  overflow-wrap: anywhere;
  -webkit-line-clamp: 3;
}
.result {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 0.5rem;
}
.result :deep(.tally) {
  zoom: 1.6;
}
.result .dice {
  --die: 1.8rem;
  margin-top: 0.2rem;
}
</style>
