<script setup lang="ts">
import { computed } from 'vue'
import { changeText } from '@shared/table/history/line-text'
import type { Line } from '@shared/table/history/lines'
import DiceRow from '@renderer/components/dice/DiceRow.vue'

/** How one entry reads on one side of a correction. Without a line, it is not on that side at all. */
const { line } = defineProps<{ line?: Line }>()

const words = computed((): string[] => {
  if (!line) return ['Not yet written']
  if (line.standing !== 'live')
    return [line.standing === 'undone' ? 'Undone' : 'Without effect', line.reason ?? '']
  const roll = line.rolls.length === 1 ? line.rolls[0] : undefined
  const changes = line.changes.filter(({ by }) => by !== 0).map(changeText)
  const parts = [
    roll?.reading && [roll.reading, roll.against].filter(Boolean).join(' '),
    line.outcome?.text,
    ...changes,
    roll ? undefined : line.detail,
  ]
  const [first = 'In force', ...rest] = [
    ...new Set(parts.filter((part) => part !== undefined && part !== '')),
  ]
  return [first, rest.join(' · ')]
})
</script>

<template>
  <div class="reading">
    <DiceRow
      v-for="(roll, index) in line?.rolls.filter(({ dice }) => dice.length)"
      :key="index"
      :dice="roll.dice"
      :sides="roll.sides"
    />
    <p>
      <b>{{ words[0] }}</b>
      <small v-if="words[1]">{{ words[1] }}</small>
      <small v-for="flag in line?.flags" :key="flag" class="red">{{ flag }}</small>
    </p>
  </div>
</template>

<style scoped>
.reading {
  --die: 30px;
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 2px var(--space-3);
}
p {
  flex: 1 1 90px;
}
b {
  font-weight: inherit;
}
small {
  display: block;
  font-weight: 400;
}
small.red {
  color: var(--red);
}
</style>
