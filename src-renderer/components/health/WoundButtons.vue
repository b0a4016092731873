<script setup lang="ts">
import { ref } from 'vue'
import type { Health } from '@shared/table/features/health/track'
import type { CharacterView } from '@shared/table/base/characters/character-view'
import { damageKinds, type DamageKind } from '@shared/table/base/rolls/damage-kinds'
import { useActions } from '../entries/actions'
import NumberStepper from '../fields/NumberStepper.vue'
import HealthBox from './HealthBox.vue'

/** `box` is the one that was clicked. The default slot holds further links. */
const { character, health, box } = defineProps<{ character: CharacterView; health: Health; box?: number }>()
const emit = defineEmits<{ done: [] }>()

/** An empty box asks for damage up to itself, and a marked one for healing from itself on. */
function levelsAt(index: number | undefined): number {
  if (index === undefined) return 1
  const clicked = health.track[index]?.damage
  if (!clicked) return index + 1 - health.track.filter(({ damage }) => damage).length
  return health.track.slice(index).filter(({ damage }) => damage === clicked).length
}

const actions = useActions()
const levels = ref<number | undefined>(levelsAt(box))
const rows = [
  { verb: 'Takes', type: 'health.harm' },
  { verb: 'Heals', type: 'health.heal' },
] as const

function send(type: 'health.harm' | 'health.heal', kind: DamageKind): void {
  emit('done')
  void actions.perform({ type, character: character.id, kind, levels: levels.value ?? 1 })
}
</script>

<template>
  <div class="wound-buttons">
    <p class="row whole">
      <b class="name clip">{{ character.name }}</b>
      <span class="option push">Levels <NumberStepper v-model="levels" label="Levels" :min="1" /></span>
    </p>
    <template v-for="{ verb, type } in rows" :key="type">
      <small>{{ verb }}</small>
      <button
        v-for="kind in damageKinds"
        :key="kind"
        type="button"
        class="button"
        :disabled="!levels || (type === 'health.heal' && !health[kind])"
        :aria-label="`${verb} ${levels} ${kind}`"
        @click="send(type, kind)"
      >
        <HealthBox :damage="kind" /> {{ kind }}
      </button>
    </template>
    <p class="row whole links"><slot /></p>
  </div>
</template>

<style scoped>
.wound-buttons {
  --box: 14px;
  display: grid;
  grid-template-columns: repeat(4, auto);
  align-items: center;
  gap: 6px;
}
.whole {
  grid-column: 1 / -1;
  contain: inline-size;
}
.name {
  font: 700 var(--text-entry) var(--serif);
}
.button {
  gap: 6px;
}
.links {
  justify-content: space-between;
  min-height: 24px;
}
</style>
