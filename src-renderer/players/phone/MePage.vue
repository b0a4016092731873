<script setup lang="ts">
import { isEqual, sortBy } from 'es-toolkit'
import { computed } from 'vue'
import type { PendingItem } from '@shared/table/base/declaring/pending'
import type { CharacterView } from '@shared/table/base/characters/character-view'
import { emptyDraft } from '@renderer/drafts/draft'
import { seatFeatures } from '@renderer/features/seat-registry'
import { bookAddress } from '../link/connection'
import { table } from '../link/table'
import MarkdownText from '@renderer/components/markdown/MarkdownText.vue'
import type { SeatGame } from '../seat-game'
import { isPressing } from './cards'
import MyPools from './MyPools.vue'
import PendingCard from './PendingCard.vue'
import { usePlay } from './play'
import TraitPicker from './TraitPicker.vue'

const { character, game, items } = defineProps<{
  character: CharacterView
  game: SeatGame
  items: PendingItem[]
}>()

const { opened, may, act } = usePlay()
/** A working whose interval is due is both open and owed, and one card will do. */
const isOwedToo = ({ list, actions }: PendingItem): boolean =>
  list === 'open' && items.some((other) => other.list === 'owed' && isEqual(other.actions, actions))
const pressing = computed(() => items.filter((item) => isPressing(item) && !isOwedToo(item)))
const lasting = computed(() => items.filter((item) => !isPressing(item)))
const sections = computed(() =>
  sortBy([game, ...seatFeatures], [({ leads }) => !leads]).flatMap(({ Section }) => Section ?? []),
)
const chips = computed(() =>
  [game, ...seatFeatures]
    .flatMap(({ forms }) => forms)
    .filter(({ chip, offered }) => chip && table.value && (offered?.(table.value, character) ?? true))
    .map(({ chip, type, who }) => ({
      chip,
      call: { ...emptyDraft(type), ...(who && { [who]: character.id }) },
    })),
)
const about = computed(() => (character.sheet as { about?: string }).about)
</script>

<template>
  <div class="stack me">
    <MyPools :character :emblem="game.Emblem" />
    <ul v-if="pressing.length" class="stack" aria-label="Under way and owed">
      <PendingCard v-for="item in pressing" :key="item.key" :item />
    </ul>
    <template v-if="character.savedRolls?.length">
      <h2 class="label">Saved rolls</h2>
      <p class="chips">
        <button
          v-for="{ name, dice, call } in character.savedRolls"
          :key="name"
          type="button"
          class="chip"
          @click="act({ label: name, call, form: true })"
        >
          <span class="clip">{{ name }}</span> <small>{{ dice }}</small>
        </button>
      </p>
    </template>
    <component :is="Section" v-for="(Section, index) in sections" :key="index" :character />
    <TraitPicker v-if="game.RollOptions" :character />
    <template v-if="lasting.length">
      <h2 class="label">Open</h2>
      <ul class="stack" aria-label="Open">
        <PendingCard v-for="item in lasting" :key="item.key" :item />
      </ul>
    </template>
    <h2 class="label">Anything else</h2>
    <p class="chips">
      <button
        v-if="game.RollOptions"
        type="button"
        class="chip"
        @click="opened = { type: 'dice.roll', game: character.game, character: character.id, pool: 5 }"
      >
        A pool of dice
      </button>
      <button v-for="{ chip, call } in chips" :key="chip" type="button" class="chip" @click="opened = call">
        {{ chip }}
      </button>
      <button
        type="button"
        class="chip"
        @click="opened = { type: 'pool.adjust', character: character.id, pool: 'xp' }"
      >
        Experience <small>{{ character.xp }}</small>
      </button>
      <button
        v-if="may.edit"
        type="button"
        class="chip"
        @click="opened = { type: 'character.edit', character: character.id }"
      >
        Edit my sheet
      </button>
      <a class="chip" :href="bookAddress" download>Download my book</a>
    </p>
    <MarkdownText v-if="about" class="about" :text="about" :within="character.id" />
  </div>
</template>

<style scoped>
.me {
  flex: 1;
  min-height: 0;
  padding: var(--space-2) var(--space-4) var(--space-4);
  overflow: hidden auto;
}
.about {
  color: var(--ink-soft);
  font: 17px/1.3 var(--serif);
  overflow-wrap: anywhere;
}
</style>
