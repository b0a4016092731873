<script setup lang="ts">
import { computed } from 'vue'
import type { CharacterView } from '@shared/table/reads/subject-views'
import { useActions } from '@renderer/components/entries/actions'
import { gameUi } from '@renderer/games/registry'

const { characters } = defineProps<{ characters: CharacterView[]; chosen?: string }>()

const actions = useActions()
const groups = computed(() =>
  Map.groupBy(characters, ({ retired, npc }) =>
    retired ? 'Retired' : npc ? 'The Storyteller’s own' : 'The party',
  ),
)
</script>

<template>
  <nav class="rail" aria-label="Characters">
    <header class="head">
      <h2>Characters</h2>
      <button type="button" class="button push" @click="actions.compose({ type: 'character.create' })">
        + New
      </button>
    </header>
    <template v-for="group in ['The party', 'The Storyteller’s own', 'Retired'] as const" :key="group">
      <h3 v-if="groups.has(group)" class="label">{{ group }}</h3>
      <RouterLink
        v-for="{ id, name, player, game } in groups.get(group)"
        :key="id"
        v-slot="{ href }"
        :to="{ query: { id } }"
        custom
      >
        <a :href class="choose row" :aria-current="id === chosen || undefined" :data-game="game">
          <span class="clip">{{ name }}</span>
          <small class="clip push">{{ player ?? gameUi(game)?.title }}</small>
        </a>
      </RouterLink>
    </template>
  </nav>
</template>

<style scoped>
h3.label {
  margin: var(--space-4) 0 var(--space-1);
}
.choose {
  flex: none;
  align-items: baseline;
  margin-inline: -10px;
  padding: 6px 10px;
  border-radius: var(--radius);
  outline-offset: -2px;
  font: 600 var(--text-entry) var(--serif);
}
.choose span {
  flex: 0 0 auto;
  max-width: 100%;
}
.choose[aria-current] {
  background: var(--accent-wash);
  color: var(--accent);
}
</style>
