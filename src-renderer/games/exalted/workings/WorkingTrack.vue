<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, useTemplateRef, watch } from 'vue'
import type { Stop, Track } from '@shared/games/exalted/workings/tracks'
import { counted } from '@shared/ledger/wording/words'
import IntervalStop from './IntervalStop.vue'

const { track } = defineProps<{ track: Track }>()

const list = useTemplateRef('list')
const { width } = useElementSize(list)
/** A whole number of stops fills the row, because a date cut at its edge reads as another date. */
const inView = computed(() => Math.max(1, Math.floor(width.value / 104)))

/** A date's last word, its season or month, is set on a line of its own, with any year. */
function dateLines({ date: { text, short } }: Stop): string[] {
  const gap = short.lastIndexOf(' ')
  return [text.slice(0, gap), text.slice(gap + 1)]
}

watch(
  [list, width, () => track.dueDay],
  () => {
    const due = list.value?.querySelector<HTMLElement>('li.now')
    if (list.value && due) list.value.scrollLeft = due.offsetLeft - list.value.clientWidth / 2
  },
  { flush: 'post' },
)
</script>

<template>
  <div class="goal" role="img" :aria-label="`Progress, ${track.progress} of ${track.goal}`">
    <i v-for="step in track.goal" :key="step" :class="{ made: step <= track.progress }" />
  </div>
  <ol ref="list" class="track" tabindex="0" aria-label="Intervals" :style="{ '--in-view': inView }">
    <li v-if="track.carried">
      <time>Entered <span>part-way</span></time>
      <IntervalStop :mark="track.carried.progress ? 'gain' : 'none'"
        >+{{ track.carried.progress }}</IntervalStop
      >
      <span>{{ counted(track.carried.rollsMade, 'roll') }} made</span>
    </li>
    <li
      v-for="(stop, index) in track.stops"
      :key="index"
      :class="{ now: stop.mark === 'due', ahead: stop.mark === 'later' }"
    >
      <time
        >{{ dateLines(stop)[0] }} <span>{{ dateLines(stop)[1] }}</span></time
      >
      <IntervalStop :mark="stop.mark">{{
        stop.mark === 'botch' ? '!' : stop.gain === undefined ? '' : `+${stop.gain}`
      }}</IntervalStop>
      <span :class="{ red: stop.mark === 'botch' }">{{ stop.text }}</span>
      <small>{{ stop.detail }}</small>
    </li>
  </ol>
</template>

<style scoped>
.goal {
  display: flex;
  gap: 3px;
  margin-top: var(--space-4);
}
.goal i {
  flex: 1;
  height: 8px;
  border-radius: 2px;
  background: var(--rule);
}
.goal .made {
  background: var(--accent);
}
.track {
  position: relative;
  display: flex;
  margin-block: var(--space-4);
  overflow-x: auto;
  scroll-snap-type: x mandatory;
}
li {
  position: relative;
  display: grid;
  flex: 1 0 calc(100% / var(--in-view));
  scroll-snap-align: start;
  align-content: start;
  justify-items: center;
  padding: 12px 0;
  text-align: center;
  white-space: nowrap;
}
li::before,
li::after {
  content: '';
  position: absolute;
  top: 75px;
  left: 0;
  width: calc(50% - 20px);
  border-top: 2px solid var(--accent);
}
li::after {
  right: 0;
  left: auto;
}
li:first-child::before,
li:last-child::after {
  content: none;
}
.ahead::before,
.ahead::after,
.now::after {
  border-top-color: var(--rule-strong);
}
time {
  height: 44px;
  color: var(--ink-faint);
  font-size: var(--text-small);
  line-height: 16px;
}
time span {
  display: block;
  color: var(--ink);
  font: 600 var(--text-entry) / 17px var(--serif);
}
.stop {
  margin-bottom: 7px;
}
.now {
  border-radius: var(--radius-large);
  background: var(--accent-wash);
}
.now > .stop + span {
  color: var(--accent);
  font-weight: 650;
}
</style>
