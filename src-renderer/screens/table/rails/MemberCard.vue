<script setup lang="ts">
import { computed } from 'vue'
import CharacterMark from '@renderer/components/characters/CharacterMark.vue'
import HiddenMark from '@renderer/components/characters/HiddenMark.vue'
import HealthTrack from '@renderer/components/health/HealthTrack.vue'
import { gameUi } from '@renderer/games/registry'
import { useMoment } from '@renderer/host/table'
import type { CharacterView } from '@shared/table/base/characters/character-view'
import CastMenu from './CastMenu.vue'
import MemberNumbers from './MemberNumbers.vue'

/** A card of one `line` shows only her health, and keeps the rest in its menu. Seen as the players do, she may have no numbers. */
const { character, size } = defineProps<{ character: CharacterView; size: 'full' | 'compact' | 'line' }>()

const { table, readOnly } = useMoment()
const isSecret = computed(() => table.value?.secrets.some(({ id }) => id === character.id))
</script>

<template>
  <li class="member" :class="size" :data-game="character.game">
    <header class="row">
      <CharacterMark :character />
      <h3>
        <template v-if="readOnly">{{ character.name }}</template><RouterLink
          v-else
          :to="{ path: '/characters', query: { id: character.id } }"
          >{{ character.name }}</RouterLink
        >
      </h3>
      <small v-if="character.player" class="player"
        ><span class="clip">{{ character.player }}</span></small
      >
      <span v-if="isSecret" class="label">Secret</span>
      <HiddenMark v-else-if="character.hideNumbers && size !== 'line'" />
      <span class="end row push">
        <HealthTrack v-if="size === 'line'" :character layout="line" />
        <component :is="gameUi(character.game)?.Badge" v-else-if="!character.numbersHidden" :character />
        <CastMenu v-if="(character.npc || character.companionOf) && !readOnly" :character>
          <MemberNumbers v-if="size === 'line'" :character />
        </CastMenu>
      </span>
    </header>
    <template v-if="size !== 'line' && !character.numbersHidden">
      <HealthTrack v-if="!gameUi(character.game)?.shortCard?.(character)" class="health" :character />
      <MemberNumbers :character :compact="size === 'compact'" />
    </template>
  </li>
</template>

<style scoped>
.member {
  padding: 9px 0;
  border-bottom: 1px solid var(--rule-strong);
}
.member.compact {
  --mark-size: 22px;
  padding: 6px 0 4px;
}
.member.line {
  --mark-size: 20px;
  padding: 3px 0;
}
header,
.end {
  gap: 6px;
}
h3 {
  font-size: var(--text-name);
  font-weight: 700;
  line-height: 1.1;
  overflow-wrap: anywhere;
  white-space: normal;
}
h3 a {
  outline-offset: -2px;
}
/* The name gives way last. With no room for a few letters of the player's, that wraps out of sight */
.player {
  display: flex;
  flex: 1 1 0;
  flex-wrap: wrap;
  height: 1lh;
  margin-top: 3px;
  overflow: hidden;
}
.player::before {
  content: '';
  height: 100%;
}
.player .clip {
  flex: 1 1 2em;
}
.end {
  flex: none;
}
.full .health {
  margin-top: 2px;
}
.compact h3 {
  font-size: 18px;
}
/* Her boxes wrap before a word of her name is broken */
.line h3 {
  max-width: 50%;
  font-size: 16px;
  overflow-wrap: break-word;
}
.line .end {
  flex: 0 1 auto;
  min-width: 0;
}
</style>
