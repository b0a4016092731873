<script setup lang="ts">
/** Dots for a trait, boxes for Willpower, a tally for successes. Past `most` there are too many to count by eye, and it draws nothing. */
const {
  n,
  of = 0,
  most = 12,
} = defineProps<{ shape: 'dots' | 'boxes' | 'tally'; n: number; of?: number; most?: number }>()
</script>

<template>
  <span
    v-if="Math.max(n, of) <= most"
    :class="shape"
    :style="{ '--n': Math.max(0, n), '--of': Math.max(n, of) }"
    role="img"
    :aria-label="of ? `${n} of ${of}` : `${n}`"
  />
  <b v-else-if="shape === 'dots'">{{ n }}</b>
</template>

<style scoped>
.dots,
.boxes,
.tally {
  position: relative;
  display: inline-block;
  flex: none;
  width: calc(var(--of) * var(--step));
}
:is(.dots, .boxes, .tally)::before,
:is(.dots, .boxes, .tally)::after {
  content: '';
  position: absolute;
  inset: 0;
  background: var(--edge);
  mask: var(--empty) 0 0 / var(--step) 100%;
}
:is(.dots, .boxes, .tally)::after {
  width: calc(var(--n) * var(--step));
  background: currentColor;
  mask-image: var(--full);
}
.dots {
  --step: 9px;
  --empty: url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 8'%3E%3Ccircle cx='4' cy='4' r='3' fill='none' stroke='black'/%3E%3C/svg%3E");
  --full: url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 8'%3E%3Ccircle cx='4' cy='4' r='3.5'/%3E%3C/svg%3E");
  height: 8px;
}
.boxes {
  --step: 16px;
  --empty: url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 13'%3E%3Crect x='.5' y='.5' width='12' height='12' rx='1.5' fill='none' stroke='black'/%3E%3C/svg%3E");
  --full: url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 13'%3E%3Crect width='13' height='13' rx='2'/%3E%3C/svg%3E");
  height: 13px;
  color: var(--ink-soft);
}
.tally {
  --step: 8px;
  --empty: url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 8 14'%3E%3Crect x='.5' y='.5' width='5' height='13' rx='1' fill='none' stroke='black'/%3E%3C/svg%3E");
  --full: url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 8 14'%3E%3Crect width='6' height='14' rx='1.5'/%3E%3C/svg%3E");
  height: 14px;
  color: var(--accent);
}
</style>
