<script setup lang="ts">
import { computed } from 'vue'
import { usePicture } from '../pictures/stored-picture'

/** A portrait or else a monogram, as large as `--mark-size`. The Storyteller's own are square and uncoloured. */
const { character } = defineProps<{
  character: { name: string; npc?: boolean; colour?: string; portrait?: string }
}>()

const portrait = usePicture(() => character.portrait, 'mark')
const letter = computed(() =>
  [...new Intl.Segmenter().segment(character.name.replace(/^the\s+/i, ''))][0]?.segment.toUpperCase(),
)
/** A colour of the palette has a shade for each theme. Any other gets a translucent overlay, so that its letter can be read. */
const colours = computed(() => {
  const own = character.npc ? undefined : character.colour?.toLowerCase()
  if (!own) return undefined
  const shadeOr = (other: string): string => (own.startsWith('#') ? other : `var(--own-${own}, ${other})`)
  return { color: shadeOr(own), '--over': shadeOr('var(--veil)') }
})
</script>

<template>
  <span
    class="monogram"
    :class="{ foe: character.npc }"
    :style="colours"
    :data-letter="portrait ? undefined : letter"
    aria-hidden="true"
    ><img v-if="portrait" :src="portrait" alt="" draggable="false"
  /></span>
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
  /* Enough to give even white, or black in the dark, a contrast of 4.5:1 with the letter */
  --veil: light-dark(#0000008c, #ffffff80);
  --over: transparent;
  --across: var(--mark-size, 24px);
  display: inline-grid;
  flex: none;
  place-items: center;
  width: var(--across);
  height: var(--across);
  border-radius: 50%;
  background: linear-gradient(var(--over), var(--over)) currentColor;
  color: var(--accent);
  font: 700 calc(var(--across) * 0.6) / 1 var(--serif);
  print-color-adjust: exact;
}
/* A rim of her colour is left around it */
img {
  width: 92%;
  height: 92%;
  border-radius: inherit;
  background: var(--leaf);
  object-fit: cover;
}
.monogram[data-letter]::before {
  content: attr(data-letter);
  color: var(--on-fill);
}
.foe {
  border-radius: 20%;
  background: none;
  box-shadow: inset 0 0 0 max(1px, var(--across) / 22) var(--edge);
}
.foe[data-letter]::before {
  color: var(--ink-soft);
}
</style>
