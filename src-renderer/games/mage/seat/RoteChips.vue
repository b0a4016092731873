<script setup lang="ts">
import type { Rote } from '@shared/games/mage/design/design'
import type { MageView } from '@shared/games/mage/game'
import { usePlay } from '@renderer/players/phone/play'
import { castOf } from '../casting/rotes'
import { newCast } from './new-cast'

const { character } = defineProps<{ character: MageView }>()

const { prepare } = usePlay()

function recall(rote: Rote): void {
  prepare(character.id, { ...newCast(character.id), ...castOf(rote) })
}
</script>

<template>
  <button
    v-for="rote in character.sheet.rotes"
    :key="rote.name"
    type="button"
    class="chip"
    @click="recall(rote)"
  >
    <cite class="clip">{{ rote.name }}</cite>
  </button>
</template>
