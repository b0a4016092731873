<script setup lang="ts">
import type { Rote } from '@shared/games/mage/design/design'
import type { MageView } from '@shared/games/mage/game'
import { usePlay } from '@renderer/players/phone/play'
import { castOf } from '../casting/rotes'
import { newCast } from './new-cast'

const { character } = defineProps<{ character: MageView }>()

const { prepare, opened } = usePlay()

function recall(rote: Rote): void {
  prepare(character.id, { ...newCast(character.id), ...castOf(rote) })
}
</script>

<template>
  <small v-if="character.outlook">{{ character.outlook }}</small>
  <p v-for="{ id, text } in character.afflictions" :key="id" class="red">{{ text }}</p>
  <p v-if="character.antiMagick > 0">
    Anti-magick: the next casting roll is {{ character.antiMagick }} harder.
  </p>
  <template v-if="character.sheet.rotes.length || character.sheet.spheres.prime">
    <h2 class="label">{{ character.sheet.rotes.length ? 'Rotes' : 'Magic' }}</h2>
    <p class="chips">
      <button
        v-for="rote in character.sheet.rotes"
        :key="rote.name"
        type="button"
        class="chip"
        @click="recall(rote)"
      >
        <cite class="clip">{{ rote.name }}</cite>
      </button>
      <button
        v-if="character.sheet.spheres.prime"
        type="button"
        class="chip"
        @click="opened = { type: 'antimagick.roll', character: character.id }"
      >
        Anti-magick
      </button>
    </p>
  </template>
</template>
