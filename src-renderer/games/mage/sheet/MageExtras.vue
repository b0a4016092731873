<script setup lang="ts">
import { signed } from '@shared/ledger/wording/words'
import type { Rote } from '@shared/games/mage/design/design'
import { durationName } from '@shared/games/mage/effects/durations'
import type { MageView } from '@shared/games/mage/game'
import { describeSpheres } from '@shared/games/mage/spheres'
import { useActions } from '@renderer/components/entries/actions'
import { useMoment } from '@renderer/host/table'
import { castOf, roteEdit } from '../casting/rotes'

const { character } = defineProps<{ character: MageView }>()

const actions = useActions()
const { readOnly } = useMoment()

function describe({ spheres, manner, damage, duration, modifiers }: Rote): string {
  const eased = modifiers.map(({ label, value }) => `${label} ${signed(value)}`)
  return [describeSpheres(spheres), manner, damage ? 'direct damage' : durationName(duration), ...eased].join(
    ' · ',
  )
}
</script>

<template>
  <div class="extras" data-game="mage">
    <section aria-label="Rotes">
      <h3 class="label">Rotes</h3>
      <ul v-if="character.sheet.rotes.length">
        <li v-for="(rote, index) in character.sheet.rotes" :key="index" class="row">
          <p>
            <cite>{{ rote.name }}</cite> <small>{{ describe(rote) }}</small>
          </p>
          <template v-if="!readOnly">
            <button
              type="button"
              class="button"
              :aria-label="`Cast ${rote.name}`"
              @click="actions.compose({ type: 'cast.begin', character: character.id, ...castOf(rote) })"
            >
              Cast
            </button>
            <button
              type="button"
              class="link"
              :aria-label="`Forget ${rote.name}`"
              @click="actions.perform(roteEdit(character, rote.name))"
            >
              Forget
            </button>
          </template>
        </li>
      </ul>
      <small v-else>None yet. Build a cast, then choose Save as rote.</small>
      <p v-if="!readOnly" class="row wrap more">
        <button
          type="button"
          class="link"
          @click="actions.compose({ type: 'cast.begin', character: character.id })"
        >
          + Build a rote
        </button>
        <button
          type="button"
          class="link"
          @click="actions.compose({ type: 'effect.enter', character: character.id })"
        >
          + An effect already running
        </button>
      </p>
    </section>
    <section aria-label="Left by backlash">
      <h3 class="label">Left by backlash</h3>
      <ul v-if="character.afflictions.length">
        <li v-for="{ id, text } in character.afflictions" :key="id" class="row">
          <p class="red">{{ text }}</p>
          <button
            v-if="!readOnly"
            type="button"
            class="button"
            :aria-label="`Lift ${text}`"
            @click="actions.perform({ type: 'backlash.lift', affliction: id })"
          >
            Lift
          </button>
        </li>
      </ul>
      <small v-else>Nothing.</small>
      <p v-if="!readOnly" class="row wrap more">
        <button
          v-if="character.paradox > 0"
          type="button"
          class="link"
          @click="actions.compose({ type: 'backlash.roll', character: character.id })"
        >
          Call a backlash
        </button>
        <button
          type="button"
          class="link"
          @click="actions.compose({ type: 'backlash.record', character: character.id })"
        >
          + Record a result
        </button>
      </p>
    </section>
  </div>
</template>

<style scoped>
.extras {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-5);
}
li {
  padding: 6px 0;
  border-bottom: 1px solid var(--rule);
}
li p {
  flex: 1;
  min-width: 0;
  overflow-wrap: anywhere;
  white-space: normal;
}
cite {
  font: italic 500 var(--text-entry) var(--serif);
}
small {
  display: block;
}
.more {
  gap: 0 var(--space-4);
  margin-top: var(--space-2);
}
</style>
