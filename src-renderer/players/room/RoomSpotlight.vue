<script setup lang="ts">
import { clamp, sumBy } from 'es-toolkit'
import { computed } from 'vue'
import { plainText } from '@shared/ledger/wording/telling'
import { untoldChanges } from '@shared/table/readers/lines/line-text'
import type { Line } from '@shared/table/base/declaring/line'
import CharacterMark from '@renderer/components/characters/CharacterMark.vue'
import DiceRow from '@renderer/components/dice/DiceRow.vue'
import EntryOutcome from '@renderer/components/entries/EntryOutcome.vue'
import SentenceText from '@renderer/components/figures/SentenceText.vue'
import { writingOf } from '@renderer/components/markdown/line-writing'
import MarkdownText from '@renderer/components/markdown/MarkdownText.vue'
import { newestPage } from '../ledger/recent'
import { characterWith } from '../link/table'

const { line } = defineProps<{ line?: Line }>()

const writing = computed(() => line && writingOf(line))
/** A handout leaves the screen when it is withdrawn, which takes no row of its own. */
const texts = computed(() => {
  const last = newestPage.value?.lines.findLast(({ subject }) => subject === line?.subject)
  return line?.handout && last?.entry !== line.entry ? [] : (writing.value?.texts ?? [])
})
/** A short title is set large, on a line of its own. */
const words = computed(() => {
  const sentence = writing.value?.sentence ?? []
  const at = sentence.findIndex((phrase) => typeof phrase === 'object' && phrase.style === 'title')
  const [title, tail] = [plainText(sentence.slice(at, at + 1)), sentence.slice(at + 1)]
  if (at < 0 || title.length > 48 || !/^(\.?$| )/.test(plainText(tail))) return { lead: sentence }
  return { lead: sentence.slice(0, at), title, tail: plainText(tail).length > 1 ? tail : undefined }
})
const actor = computed(() => {
  const [first] = line?.sentence ?? []
  const named = line?.characters.map(characterWith)
  return typeof first === 'object' ? named?.find((one) => one?.name === first.text) : undefined
})
const rolls = computed(() => line?.rolls.filter(({ dice }) => dice.length > 0) ?? [])
/** As large as lets them all fit, in two rows where there are many. */
const die = computed(() => {
  const count = sumBy(rolls.value, ({ dice }) => dice.length + 1)
  return `${clamp((count > 9 ? 50 : 28) / count, 1.8, count > 9 ? 3.4 : 6.2)}rem`
})
const detail = computed(() => {
  if (!line) return ''
  const throws = line.rolls.map(({ reading, against }) =>
    [reading !== line.outcome?.text && reading, against].filter(Boolean).join(' '),
  )
  return [...throws, line.detail, ...untoldChanges(line)].filter(Boolean).join(' · ')
})
</script>

<template>
  <main :class="{ reading: texts.length }" :data-game="line?.game" aria-label="The newest entry">
    <div v-if="line" :key="line.entry" class="newest">
      <p class="who" :class="{ long: plainText(words.lead).length > 70 }">
        <CharacterMark v-if="actor" :character="actor" /> <SentenceText :sentence="words.lead" />
      </p>
      <h2 v-if="words.title" :class="{ long: words.title.length > 24 }">
        <cite>{{ words.title }}</cite>
      </h2>
      <SentenceText v-if="words.tail" class="who long" :sentence="words.tail" />
      <p v-if="rolls.length" class="rolls">
        <DiceRow
          v-for="(roll, index) in rolls"
          :key="index"
          :dice="roll.dice"
          :sides="roll.sides"
          :style="{ '--die': die }"
        />
      </p>
      <p class="outcome" :class="{ long: (line.outcome?.text.length ?? 20) > 16 }"><EntryOutcome :line /></p>
      <p v-if="detail" class="detail clamp">{{ detail }}</p>
      <q v-if="writing?.note" class="detail clamp">{{ writing.note }}</q>
      <div v-if="texts.length" class="writing fading" tabindex="0" role="region" aria-label="Its text">
        <MarkdownText v-for="(text, index) in texts" :key="index" :text />
      </div>
    </div>
    <p v-else class="detail clamp">Nothing is written yet.</p>
  </main>
</template>

<style scoped>
main {
  display: grid;
  place-content: safe center;
  padding: 0.6rem 1.4rem;
  overflow: hidden;
  border-inline: 2px solid var(--rule-strong);
  background: var(--page);
  text-align: center;
  text-wrap: balance;
  overflow-wrap: anywhere;
}
.newest {
  display: grid;
  gap: 0.45rem;
}
.reading {
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
}
.reading .newest {
  display: flex;
  flex-direction: column;
}
.reading h2 {
  font-size: 2rem;
}
.reading .who {
  font-size: 1.1rem;
}
.who {
  --mark-size: 2rem;
  font: 1.72rem/1.2 var(--serif);
}
.who.long {
  font-size: 1.3rem;
}
.who .monogram {
  margin-right: 0.3rem;
  vertical-align: middle;
}
h2 {
  font-size: 2.85rem;
}
h2.long {
  font-size: 2rem;
}
.rolls {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0.3rem 2rem;
  margin-block: 0.3rem;
}
.rolls :deep(.cancelled)::after {
  inset-block: 48%;
}
.rolls .dice {
  justify-content: center;
  gap: calc(var(--die) / 10);
}
.outcome {
  display: flex;
  justify-content: center;
  font-size: 3.6rem;
  line-height: 1.05;
}
.outcome.long {
  font-size: 2.2rem;
}
.outcome :deep(.tally) {
  zoom: 3;
}
.detail {
  color: var(--ink-soft);
  font-size: 1.15rem;
}

.writing {
  --picture-height: 36vh;
  font: 1.2rem/1.3 var(--serif);
  text-align: left;
  text-wrap: wrap;
}
</style>
