<script setup lang="ts">
import { computed } from 'vue'
import type { CharacterView } from '@shared/table/base/characters/character-view'
import { useActions } from '@renderer/components/entries/actions'
import HealthTrack from '@renderer/components/health/HealthTrack.vue'
import { gameUi } from '@renderer/games/registry'
import { useTable } from '@renderer/host/table'
import { isWithheld } from '../withheld'

const { character } = defineProps<{ character: CharacterView; editing: boolean }>()

const actions = useActions()
const table = useTable()
const companions = computed(
  () =>
    table.view?.characters.filter(({ companionOf, retired }) => companionOf === character.id && !retired) ??
    [],
)
const isUnprinted = (companion: CharacterView): boolean => isWithheld(table.view, companion, character)

function add(): void {
  const { id, game, npc, hideNumbers } = character
  const sheet = { ...gameUi(game)?.newSheet(true), companionOf: id }
  actions.compose({ type: 'character.create', game, npc, hideNumbers, sheet })
}
</script>

<template>
  <section
    v-if="companions.length > 0 || (editing && !character.companionOf)"
    aria-label="Companions"
    :class="{ unprinted: companions.every(isUnprinted) }"
  >
    <h3 v-if="companions.length > 0" class="rubric">
      {{ companions.length === 1 ? 'Companion' : 'Companions' }}
    </h3>
    <ul>
      <li v-for="companion in companions" :key="companion.id" :class="{ unprinted: isUnprinted(companion) }">
        <RouterLink :to="{ query: { id: companion.id } }" class="name">{{ companion.name }}</RouterLink>
        <HealthTrack :character="companion" />
        <component :is="gameUi(companion.game)?.Member" :character="companion" />
      </li>
    </ul>
    <p v-if="editing" class="sheet-links">
      <button type="button" class="link" @click="add">+ A familiar or other companion</button>
    </p>
  </section>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(240px, 1fr));
  gap: var(--space-2) var(--space-5);
}
.name {
  display: block;
  margin-bottom: var(--space-1);
  color: inherit;
  font: 700 var(--text-entry) var(--serif);
  overflow-wrap: anywhere;
}
</style>
