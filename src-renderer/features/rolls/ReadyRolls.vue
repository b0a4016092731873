<script setup lang="ts">
import { computed } from 'vue'
import { useActions } from '@renderer/components/entries/actions'
import TitleChips from '@renderer/components/fields/TitleChips.vue'
import { callFromView, type Draft } from '@renderer/drafts/draft'
import { gameUi } from '@renderer/games/registry'
import type { CharacterView } from '@shared/table/base/characters/character-view'

/** What a character has ready: her saved rolls, then her game's own, such as rotes. */
const { character } = defineProps<{ character: CharacterView; chosen?: string; secret?: boolean }>()
const emit = defineEmits<{ recall: [call: Draft] }>()

const actions = useActions()
const others = computed(() => gameUi(character.game)?.ready?.(character) ?? [])
</script>

<template>
  <div
    v-if="character.savedRolls.length + others.length"
    class="ready row wrap"
    role="group"
    aria-label="Saved rolls"
  >
    <button
      v-for="{ name, dice, call } in character.savedRolls"
      :key="name"
      type="button"
      class="chip"
      :aria-label="name"
      :aria-pressed="name === chosen"
      @click="emit('recall', callFromView(call))"
    >
      <span class="clip">{{ name }}</span> <small>{{ dice }}</small>
    </button>
    <TitleChips :titled="others" @choose="actions.compose({ ...$event.call, secret })" />
  </div>
</template>

<style scoped>
.ready {
  gap: 4px 6px;
  max-height: 84px;
  margin-bottom: var(--space-2);
  overflow-y: auto;
}
.chip {
  outline-offset: -2px;
}
</style>
