<script setup lang="ts">
import type { Stop } from '@shared/games/exalted/workings/tracks'

/** An interval is round, never die-shaped: it holds progress made, not a face. */
defineProps<{ mark: Stop['mark']; small?: boolean }>()
</script>

<template>
  <span class="stop" :class="[mark, { small }]"><slot /></span>
</template>

<style scoped>
.stop {
  --size: 40px;
  display: inline-grid;
  flex: none;
  place-items: center;
  width: var(--size);
  height: var(--size);
  border: 2px solid var(--accent);
  border-radius: 50%;
  color: var(--accent);
  font-size: 16px;
  font-weight: 650;
}
.small {
  --size: 11px;
  border-width: 1.5px;
}
.gain {
  background: var(--accent);
  color: var(--on-fill);
}
.botch {
  padding-bottom: calc(var(--size) * 0.25);
  border: 0;
  border-radius: 0;
  background: var(--red);
  color: var(--on-fill);
  clip-path: polygon(0 8%, 100% 8%, 50% 98%);
}
.missed {
  border-style: dashed;
  border-color: var(--edge);
}
.later {
  border-color: var(--rule-strong);
}
.due {
  background: radial-gradient(var(--accent) 19%, var(--leaf) 22%);
}
</style>
