<script setup lang="ts">
import { computed } from 'vue'

/** A monogram, as large as `--mark-size`. The Storyteller's own are square and uncoloured. */
const { character } = defineProps<{ character: { name: string; npc?: boolean; colour?: string } }>()

const letter = computed(() =>
  [...new Intl.Segmenter().segment(character.name.replace(/^the\s+/i, ''))][0]?.segment.toUpperCase(),
)
const color = computed(() => {
  const own = character.npc ? undefined : character.colour?.toLowerCase()
  return !own || own.startsWith('#') ? own : `var(--own-${own}, ${own})`
})
</script>

<template>
  <span
    class="monogram"
    :class="{ foe: character.npc }"
    :style="{ color }"
    :data-letter="letter"
    aria-hidden="true"
  />
</template>

<style scoped>
.monogram {
  --own-blue: light-dark(#1f5c94, #8dbdea);
  --own-amber: light-dark(#8a5700, #e5b55c);
  --own-green: light-dark(#2d6a3e, #93cb9b);
  --own-mulberry: light-dark(#8a3570, #e9a3cf);
  --own-teal: light-dark(#14666b, #7fcdd1);
  --own-violet: light-dark(#5b43a0, #bfaef2);
  --own-olive: light-dark(#5c6218, #c3ca7c);
  --own-slate: light-dark(#4a5866, #b1bfcc);
  --across: var(--mark-size, 24px);
  display: inline-grid;
  flex: none;
  place-items: center;
  width: var(--across);
  height: var(--across);
  border-radius: 50%;
  /* Any colour is held dark or light enough for its letter to be read */
  background: light-dark(oklch(from currentColor min(l, 0.5) c h), oklch(from currentColor max(l, 0.75) c h));
  color: var(--accent);
  font: 700 calc(var(--across) * 0.6) / 1 var(--serif);
  print-color-adjust: exact;
}
.monogram::before {
  content: attr(data-letter);
  color: var(--on-fill);
}
.foe {
  border-radius: 20%;
  background: none;
  box-shadow: inset 0 0 0 max(1px, var(--across) / 22) var(--edge);
}
.foe::before {
  color: var(--ink-soft);
}
</style>
