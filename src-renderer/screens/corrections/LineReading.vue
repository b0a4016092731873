<script setup lang="ts">
import type { Line } from '@shared/table/base/declaring/line'
import DiceRow from '@renderer/components/dice/DiceRow.vue'

/** How one entry reads on one side of a correction. Without a line, it is not on that side at all. */
defineProps<{ line?: Line; words: string[] }>()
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
      <b>{{ words[0] ?? 'In force' }}</b>
      <small v-if="words[1]">{{ words.slice(1).join(' · ') }}</small>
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
@media (max-height: 740px) {
  .reading {
    --die: 22px;
  }
}
</style>
