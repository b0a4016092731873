<script setup lang="ts">
import { computed, nextTick, useTemplateRef, watch } from 'vue'
import { lineUp, type Sharers } from '@shared/table/features/fights/line-up'
import CharacterMark from '@renderer/components/characters/CharacterMark.vue'
import { characterOf } from '@renderer/components/characters/lookup'
import type { Draft } from '@renderer/drafts/draft'
import { useMoment } from '@renderer/host/table'
import { ableToFight, nameOf, type Entrant } from './entrants'
import { useInitiatives } from './forecasts'
import EntrantRoll from './EntrantRoll.vue'

const draft = defineModel<Draft<'fight.begin', 'order'>>({ required: true })
const { correcting } = defineProps<{ correcting?: boolean }>()

const { table } = useMoment()
const forecastOf = useInitiatives(() => draft.value.order)
const list = useTemplateRef('list')

/** Those whom the form opened with, then everyone else. No row moves when it is ticked. */
const opening = draft.value.order.map(({ character, also }): Sharers => ({ character, also }))
const rows = computed(() => {
  const listed = opening.flatMap(({ character, also = [] }) => [character, ...also])
  const others = ableToFight(table.value).filter(({ id }) => !listed.includes(id))
  return [...opening, ...lineUp(others)].map((sharers) => ({
    sharers,
    name: nameOf(table.value, sharers),
    character: characterOf(table.value, sharers.character),
    entrant: draft.value.order.find(({ character }) => character === sharers.character),
    isAsked: draft.value.ask?.includes(sharers.character) ?? false,
    forecast: forecastOf(sharers),
  }))
})

const hint = computed(() =>
  rows.value.some(({ entrant, forecast }) => entrant && forecast?.takes !== 'initiative')
    ? 'Type what each player rolled, and Enter. The app rolls whatever is left empty.'
    : 'The highest number goes first.',
)

function toggle(sharers: Sharers, entrant?: Entrant): void {
  const { order } = draft.value
  stopAsking(sharers.character)
  draft.value.order = entrant ? order.filter((one) => one !== entrant) : [...order, { ...sharers }]
}

/** Those who could roll for themselves: each has a player, and a roll to make. */
const played = computed(() =>
  rows.value.filter(
    ({ character, forecast }) => character?.player && !character.npc && forecast?.takes !== 'initiative',
  ),
)

/** The button is gone once pressed, so the focus goes on to what is left to do. */
async function ask(characters: string[]): Promise<void> {
  draft.value.order = draft.value.order.filter(({ character }) => !characters.includes(character))
  draft.value.ask = [...(draft.value.ask ?? []), ...characters]
  await nextTick()
  list.value?.parentElement?.querySelector<HTMLElement>('[data-initiative], .primary')?.focus()
}

function stopAsking(character: string): void {
  const others = draft.value.ask?.filter((id) => id !== character)
  draft.value.ask = others?.length ? others : undefined
}

// The fields arrive with the forecast, after the dialog has placed the focus.
watch(
  () => rows.value.some(({ forecast }) => forecast),
  () => correcting || list.value?.querySelector<HTMLElement>('[data-initiative]')?.focus(),
  { once: true, flush: 'post' },
)
</script>

<template>
  <div>
    <ul ref="list" data-fields="order">
      <li
        v-for="{ sharers, name, character, entrant, isAsked, forecast } in rows"
        :key="sharers.character"
        class="row wrap"
        :data-game="character?.game"
      >
        <label class="who row">
          <input
            type="checkbox"
            :checked="!!entrant || isAsked"
            @change="isAsked ? stopAsking(sharers.character) : toggle(sharers, entrant)"
          />
          <CharacterMark v-if="character" :character />
          <span class="clip">{{ name }}</span>
        </label>
        <EntrantRoll v-if="entrant && forecast" :model-value="entrant" :forecast :name />
        <template v-else-if="isAsked">
          <small>Will be asked to roll</small>
          <button
            type="button"
            class="link push"
            :aria-label="`Roll here for ${name}`"
            @click="toggle(sharers)"
          >
            Roll here
          </button>
        </template>
        <small v-else-if="!entrant">{{ character?.offStage ? 'Off stage' : 'Stays out of it' }}</small>
      </li>
    </ul>
    <p v-if="rows.length === 0" class="empty-note">
      Nobody is here to fight. Add a character or some extras first.
    </p>
    <div class="throw">
      <small v-if="!correcting" class="hint">{{ hint }}</small>
      <button
        v-if="played.some(({ entrant }) => entrant)"
        type="button"
        class="button"
        @click="ask(played.flatMap(({ entrant }) => entrant?.character ?? []))"
      >
        Ask the players
      </button>
      <slot name="submit" />
    </div>
  </div>
</template>

<style scoped>
li {
  gap: 0 var(--space-3);
  min-height: 44px;
  padding-block: var(--space-1);
  border-bottom: 1px solid var(--rule);
}
.who {
  width: 180px;
  font: 600 var(--text-entry) var(--serif);
}
.hint {
  flex: 1;
}
</style>
