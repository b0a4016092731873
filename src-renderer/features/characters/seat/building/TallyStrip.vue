<script setup lang="ts">
import { computed, ref } from 'vue'
import type { CreationTally } from '@shared/table/features/making/tally'
import TallySheet from '@renderer/components/traits/TallySheet.vue'
import BottomSheet from '@renderer/players/controls/BottomSheet.vue'

/** The points left, and the free dots of the step that she is on. A tap opens the whole tally. */
const { tally, step } = defineProps<{ tally: CreationTally; step: string }>()

const isOpen = ref(false)
const allowances = computed(
  () => (tally.sections.find(({ title }) => title === step) ?? tally.sections.at(-1))?.allowances,
)
</script>

<template>
  <button type="button" class="strip" aria-haspopup="dialog" @click="isOpen = true">
    <span class="points" :class="{ red: tally.left < 0 }">
      <b>{{ Math.abs(tally.left) }}</b> {{ Math.abs(tally.left) === 1 ? 'point' : 'points' }}
      {{ tally.left < 0 ? 'over' : 'left' }}
    </span>
    <span class="free">
      <span v-for="{ label, placed, free } in allowances" :key="label" :class="{ accent: placed < free }"
        >{{ label }} <b>{{ placed }} of {{ free }}</b></span
      >
      <span v-for="caution in tally.cautions" :key="caution" class="red">{{ caution }}</span>
    </span>
  </button>
  <BottomSheet v-if="isOpen" title="The tally" kicker="It only advises" @close="isOpen = false">
    <div class="whole" tabindex="0" role="group" aria-label="Tally"><TallySheet :tally /></div>
  </BottomSheet>
</template>

<style scoped>
.strip {
  display: flex;
  align-items: center;
  gap: var(--space-3);
  font-size: var(--text-small);
}
.points {
  flex: none;
}
.points b {
  font-size: 24px;
}
.free {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  justify-content: end;
  column-gap: var(--space-3);
  color: var(--ink-soft);
  line-height: 1.25;
  white-space: normal;
}
.whole {
  padding: 0 var(--space-4) var(--space-4);
  overflow: hidden auto;
}
</style>
