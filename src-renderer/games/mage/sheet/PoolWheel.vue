<script setup lang="ts">
import { clamp } from 'es-toolkit'
import { wheelBoxes as boxes } from '@shared/games/mage/paradox/wheel'

defineProps<{ quintessence: number; paradox: number }>()

/** The circle's length is counted in boxes, so a dash pattern draws the first so many. */
const ring = { cx: 38, cy: 38, r: 32, pathLength: boxes }

function dashes(count: number): string {
  return `${'.82 .18 '.repeat(clamp(count, 0, boxes))}0 ${boxes}`
}

function punches(count: number): string {
  return `${'0 1 '.repeat(clamp(count, 1, boxes) - 1)}0 ${boxes + 1}`
}
</script>

<template>
  <svg
    class="wheel"
    viewBox="0 0 76 76"
    role="img"
    :aria-label="`Quintessence ${quintessence}, Paradox ${paradox}, of ${boxes} boxes`"
  >
    <circle class="empty" v-bind="ring" />
    <circle class="quintessence" v-bind="ring" :stroke-dasharray="dashes(quintessence)" />
    <circle class="paradox" v-bind="ring" :stroke-dasharray="dashes(paradox)" />
    <circle v-if="paradox > 0" class="punch" v-bind="ring" :stroke-dasharray="punches(paradox)" />
  </svg>
</template>

<style scoped>
/* Quintessence fills clockwise from the top, solid; Paradox comes the other way, each box punched through */
.wheel {
  flex: none;
  width: 76px;
  height: 76px;
  fill: none;
}
.wheel circle {
  stroke-width: 11;
  transform: rotate(-88.4deg);
  transform-origin: center;
}
.wheel .empty {
  stroke: var(--rule-strong);
  stroke-dasharray: 0.82 0.18;
  opacity: 0.7;
}
.wheel .quintessence {
  stroke: var(--accent);
}
.wheel .paradox {
  stroke: var(--red);
  transform: scaleX(-1) rotate(-88.4deg);
}
.wheel .punch {
  stroke: var(--desk);
  stroke-width: 3.6;
  stroke-linecap: round;
  transform: scaleX(-1) rotate(-81deg);
}
</style>
