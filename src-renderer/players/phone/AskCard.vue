<script setup lang="ts">
import { computed, ref } from 'vue'
import { counted, figure, percent } from '@shared/ledger/wording/words'
import type { CharacterView } from '@shared/table/base/characters/character-view'
import { useRead } from '@renderer/drafts/reads'
import { useRollOptions } from '@renderer/drafts/roll-options'
import { table } from '../link/table'
import FieldTiles from './forms/FieldTiles.vue'
import { usePlay } from './play'
import WriteButton from './WriteButton.vue'

const { ask, character } = defineProps<{
  ask: string
  title: string
  purpose?: string
  character: CharacterView
}>()

const { mine, opened, keypad, may, perform } = usePlay()
const call = ref({ type: 'dice.roll' as const, asked: ask, character: character.id })
const { view: forecast } = useRead('roll.plan', () => call.value)
const options = useRollOptions(
  () => table.value,
  () => call.value,
  () => forecast.value?.usable,
)
const arithmetic = computed(() =>
  forecast.value?.pool
    .map(([, value], index) => (index === 0 ? figure(value) : `${value < 0 ? '−' : '+'} ${Math.abs(value)}`))
    .join(' '),
)

function open(withKeypad: boolean): void {
  keypad.value = withKeypad
  opened.value = { ...call.value }
}
</script>

<template>
  <div class="card" :data-game="character.game">
    <p class="label accent clip">The Storyteller asks{{ mine.length > 1 ? ` ${character.name}` : '' }}</p>
    <h2>
      <cite v-if="purpose">{{ purpose }} </cite>{{ title }}
    </h2>
    <button type="button" class="sums why" @click="open(keypad)">
      <template v-if="forecast?.odds">
        <template v-if="forecast.pool.length > 1">{{ arithmetic }} = </template
        ><b>{{ counted(forecast.dice, 'die', 'dice') }}</b> · {{ percent(forecast.odds.success) }} to succeed
      </template>
      <template v-else>See the sum</template>
    </button>
    <FieldTiles :model-value="call" :rows="options" brief />
    <p class="row">
      <WriteButton class="primary" @click="forecast?.missing.length ? open(keypad) : perform({ ...call })"
        >Roll</WriteButton
      >
      <button v-if="may.typeDice" type="button" class="button" @click="open(true)">I rolled real dice</button>
      <button type="button" class="button" @click="open(keypad)">More</button>
    </p>
  </div>
</template>

<style scoped>
h2 {
  font-size: 23px;
  overflow-wrap: anywhere;
}
cite {
  display: block;
  font-size: 18px;
}
.sums {
  position: relative;
  margin: -18px 0 0;
  padding-top: 16px;
  color: var(--ink-soft);
  font-size: 15px;
}
:deep(.tiles) {
  margin-bottom: var(--space-2);
}
.button:not(.primary) {
  flex: none;
  padding-inline: 10px;
}
</style>
