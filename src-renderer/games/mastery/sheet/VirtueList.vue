<script setup lang="ts">
import type { HeroView } from '@shared/games/mastery/game'
import { useActions } from '@renderer/components/entries/actions'
import { useMoment } from '@renderer/host/table'

defineProps<{ character: HeroView; compact?: boolean }>()

const actions = useActions()
const { readOnly } = useMoment()
</script>

<template>
  <p v-if="Object.keys(character.sheet.virtues).length" class="row wrap virtues" :class="{ compact }">
    <button
      v-for="({ value, onTable }, virtue) in character.sheet.virtues"
      :key="virtue"
      type="button"
      class="virtue clip"
      :disabled="readOnly"
      :aria-pressed="onTable"
      :title="onTable ? 'On the table. Click to take it back' : 'Click to play it onto the table'"
      @click="actions.perform({ type: 'virtue.set', character: character.id, virtue, onTable: !onTable })"
    >
      {{ virtue }} {{ value }}
    </button>
  </p>
</template>

<style scoped>
.virtues {
  gap: var(--space-1);
  margin-block: 6px;
}
.virtue {
  padding: 2px 8px;
  border: 1px dashed var(--edge);
  border-radius: var(--radius);
  color: var(--ink-soft);
  font-size: var(--text-small);
  opacity: 1;
}
.compact {
  margin-block: 2px;
}
.virtue[aria-pressed='true'] {
  border: 1px solid var(--accent);
  background: var(--accent-wash);
  color: var(--accent);
  font-weight: 650;
}
</style>
