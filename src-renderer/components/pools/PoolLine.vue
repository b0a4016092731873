<script setup lang="ts">
import { computed, ref } from 'vue'
import { figure } from '@shared/ledger/wording/words'
import { useActions } from '@renderer/components/entries/actions'
import HiddenMark from '@renderer/components/characters/HiddenMark.vue'
import MarkRow from '@renderer/components/figures/MarkRow.vue'
import PoolExplanation from './PoolExplanation.vue'
import { useMoment } from '@renderer/host/table'
import type { CharacterView } from '@shared/table/base/characters/character-view'

/** One pool of one character: click its number for why it is that, or step it. `boxes` draws it against its maximum. */
const { character, pool } = defineProps<{
  character: CharacterView
  pool: string
  boxes?: boolean
  short?: string
}>()

const actions = useActions()
const { table, readOnly, viewpoint } = useMoment()
const gauge = computed(() => character.gauges.find(({ name }) => name === pool))
const whose = computed(() => `${character.name}’s ${gauge.value?.label}`)
const unseen = computed(() => {
  const found = table.value?.secretPools.find((one) => one.character === character.id && one.pool === pool)
  return (
    found &&
    (found.seen === undefined ? 'The players do not see this' : `The players see ${figure(found.seen)}`)
  )
})
const explaining = ref(false)

function adjust(by: number): void {
  void actions.perform({ type: 'pool.adjust', character: character.id, pool, by })
}
</script>

<template>
  <div v-if="gauge" class="pool row" :class="{ red: gauge.debt }">
    <span class="clip" :title="gauge.label"
      ><HiddenMark v-if="unseen" class="veil" :label="unseen" />{{ short ?? gauge.label }}<slot
    /></span>
    <MarkRow
      v-if="boxes"
      class="boxes"
      shape="boxes"
      :n="gauge.value"
      :of="gauge.max"
      :most="10"
      aria-hidden="true"
    />
    <span class="steps push" :class="{ fixed: readOnly }">
      <button
        v-if="!readOnly"
        type="button"
        class="step"
        data-repeats
        :aria-label="`${whose} down`"
        @click="adjust(-1)"
      >
        −
      </button>
      <button
        type="button"
        class="value"
        :class="{ why: viewpoint.as !== 'recorded', marked: gauge.marked }"
        :disabled="viewpoint.as === 'recorded'"
        :aria-label="`${whose}: ${gauge.value}${gauge.marked ? ', outside its range' : ''}`"
        :title="gauge.marked ? 'Outside its range. Click for why' : 'Why is it that number?'"
        @click="explaining = true"
      >
        {{ figure(gauge.value) }}
      </button>
      <button
        v-if="!readOnly"
        type="button"
        class="step"
        data-repeats
        :aria-label="`${whose} up`"
        @click="adjust(1)"
      >
        +
      </button>
    </span>
    <PoolExplanation v-if="explaining" :character :gauge @close="explaining = false" />
  </div>
</template>

<style scoped>
.pool {
  position: relative;
  gap: 6px;
  height: 24px;
}
.veil {
  margin-right: 3px;
}
.pool .boxes {
  --room: 135px;
  --step: min(15px, var(--room) / var(--of));
  height: calc(var(--step) * 13 / 16);
  margin-right: -22px;
}
.pool:not(:has(.fixed)) > .clip:not(:has(+ .boxes)) {
  margin-right: -22px;
}
@media (max-width: 1340px) {
  .pool .boxes {
    --room: 125px;
  }
}
@media (max-width: 1180px) {
  .pool .boxes {
    --room: 102px;
  }
}
/* The stepper appears on hover or focus, over whatever is beside the number */
.steps {
  position: relative;
  display: inline-flex;
  flex: none;
  align-items: center;
  margin-right: calc(-1 * var(--overhang, 12px));
  border-radius: var(--radius);
}
.steps.fixed {
  margin-right: calc(18px - var(--overhang, 12px));
}
.step {
  width: 18px;
  height: 24px;
  color: var(--ink-soft);
  font-weight: 600;
  text-align: center;
  opacity: 0;
}
.pool:is(:hover, :focus-within) .steps:not(.fixed) {
  background: var(--leaf);
  box-shadow: 0 0 0 1px var(--rule-strong);
}
.pool:is(:hover, :focus-within) .step {
  opacity: 1;
}
.value {
  min-width: 18px;
  font-size: 16px;
  font-weight: 650;
  text-align: center;
}
.value:disabled {
  opacity: 1;
}
.value.marked {
  padding: 0 3px;
  border-radius: 3px;
  background: var(--red-wash);
  color: var(--red);
}
.value.marked::after {
  content: '!';
}
</style>
