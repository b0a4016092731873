<script setup lang="ts">
import { computed } from 'vue'
import CharacterMark from '@renderer/components/characters/CharacterMark.vue'
import { underKeepers } from '@renderer/components/characters/companions'
import HiddenMark from '@renderer/components/characters/HiddenMark.vue'
import { useActions } from '@renderer/components/entries/actions'
import type { ListedCharacter } from '@shared/table/readers/views/off-stage'

/** The default slot goes below the list. */
const { characters } = defineProps<{ characters: ListedCharacter[]; chosen?: string }>()

const actions = useActions()

const keeperOf = ({ companionOf }: ListedCharacter): ListedCharacter | undefined =>
  characters.find(({ id, retired }) => id === companionOf && !retired)

/** A companion is listed with her keeper, until one of them retires. */
function headingOf(character: ListedCharacter): string {
  if (character.retired) return 'Retired'
  const { npc, offStage } = keeperOf(character) ?? character
  return offStage ? 'Off stage' : npc ? 'On stage' : 'The party'
}

const groups = computed(() => Map.groupBy(underKeepers(characters), headingOf))
</script>

<template>
  <nav class="rail" aria-label="Characters">
    <header class="head">
      <h2>Characters</h2>
      <button type="button" class="button push" @click="actions.compose({ type: 'character.create' })">
        + New
      </button>
    </header>
    <template v-for="group in ['The party', 'On stage', 'Off stage', 'Retired'] as const" :key="group">
      <h3 v-if="groups.has(group)" class="label">{{ group }}</h3>
      <RouterLink
        v-for="character in groups.get(group)"
        :key="character.id"
        v-slot="{ href }"
        :to="{ query: { id: character.id } }"
        custom
      >
        <a
          :href
          class="choose row"
          :class="{ companion: !character.retired && keeperOf(character) }"
          :aria-current="character.id === chosen || undefined"
          :data-game="character.game"
        >
          <CharacterMark :character />
          <span class="clip">{{ character.name }}</span>
          <HiddenMark v-if="character.hideNumbers" class="push" />
          <small v-else class="clip push">{{ character.companionOf ? 'companion' : character.player }}</small>
        </a>
      </RouterLink>
    </template>
    <div class="foot"><slot /></div>
  </nav>
</template>

<style scoped>
h3.label {
  margin: var(--space-4) 0 var(--space-1);
}
.choose {
  flex: none;
  margin-inline: -10px;
  padding: 6px 10px;
  border-radius: var(--radius);
  outline-offset: -2px;
  font: 600 var(--text-entry) var(--serif);
}
.choose.companion {
  --mark-size: 20px;
  padding: 3px 10px 3px 38px;
  font-size: 16px;
}
.choose small {
  flex-shrink: 100;
}
.foot {
  margin-top: auto;
  padding-top: var(--space-4);
}
.choose[aria-current] {
  background: var(--accent-wash);
  box-shadow: inset 0 0 0 1px var(--accent);
}
</style>
