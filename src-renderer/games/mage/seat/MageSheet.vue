<script setup lang="ts">
import type { MageView } from '@shared/games/mage/game'
import TitleChips from '@renderer/components/fields/TitleChips.vue'
import { table } from '@renderer/players/link/table'
import { usePlay } from '@renderer/players/phone/play'
import { castWith, wondersFor } from '../drafts/belongings'
import { castOf } from '../drafts/rotes'

defineProps<{ character: MageView }>()

const { opened, tab, prepare } = usePlay()
</script>

<template>
  <small v-if="character.outlook">{{ character.outlook }}</small>
  <p v-for="{ id, text } in character.afflictions" :key="id" class="red">{{ text }}</p>
  <p v-if="character.antiMagick > 0">
    Anti-magick: the next casting roll is {{ character.antiMagick }} harder.
  </p>
  <template v-if="character.sheet.rotes.length || Object.values(character.sheet.spheres).some(Boolean)">
    <h2 class="label">{{ character.sheet.rotes.length ? 'Rotes' : 'Magic' }}</h2>
    <p class="chips">
      <button v-if="!character.sheet.rotes.length" type="button" class="chip" @click="tab = 'main'">
        Cast an effect
      </button>
      <TitleChips
        :titled="character.sheet.rotes"
        @choose="prepare(character.id, { type: 'cast.begin', character: character.id, ...castOf($event) })"
      />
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
  <template v-for="wonder in wondersFor(table, character)" :key="wonder.id">
    <p class="chips" role="group" :aria-label="wonder.name">
      <button type="button" class="chip" @click="opened = { ...castWith(wonder, character.id), spheres: {} }">
        <span class="clip">Cast with {{ wonder.name }}</span>
      </button>
      <TitleChips :titled="wonder.figures.rotes" @choose="opened = castWith(wonder, character.id, $event)" />
    </p>
  </template>
</template>
