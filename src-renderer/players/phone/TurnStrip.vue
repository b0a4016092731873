<script setup lang="ts">
import { computed } from 'vue'
import type { TableView } from '@shared/table/readers/views/table-reads'
import CharacterMark from '@renderer/components/characters/CharacterMark.vue'
import { turnsOf } from '../link/turns'

const { table } = defineProps<{ table: TableView }>()

const turns = computed(() => turnsOf(table))
const heading = computed(() => {
  const acting = turns.value.find(({ now }) => now)
  if (acting) return `${acting.name}’s turn`
  return table.fight?.waiting?.length ? 'Waiting for initiative' : 'Nobody can act'
})
</script>

<template>
  <div class="row wrap strip">
    <h2 class="clip">{{ heading }}</h2>
    <ol class="row wrap push" aria-label="Turn order">
      <li v-for="turn in turns" :key="turn.key" :aria-current="turn.now" :class="{ done: turn.done }">
        <CharacterMark :character="turn.character" /><span class="unseen">{{ turn.name }}</span>
      </li>
    </ol>
  </div>
</template>

<style scoped>
.strip {
  --mark-size: 26px;
  flex: none;
  padding: 10px var(--space-4);
  border-bottom: 1px solid var(--rule-strong);
}
h2 {
  font-size: 20px;
}
li {
  position: relative;
  display: flex;
}
.done {
  opacity: 0.55;
}
[aria-current='true'] .monogram {
  margin-inline: 3px;
  outline: 2px solid var(--accent);
  outline-offset: 2px;
}
</style>
