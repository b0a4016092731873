<script setup lang="ts">
import { isAwakened } from '@shared/games/mage/beings'
import type { MageView } from '@shared/games/mage/game'
import { useActions } from '@renderer/components/entries/actions'
import ComposeLink from '@renderer/components/entries/ComposeLink.vue'
import RoteLine from './RoteLine.vue'

defineProps<{ character: MageView; editing?: boolean }>()

const actions = useActions()
</script>

<template>
  <div>
    <section
      v-if="character.sheet.rotes.length || (editing && isAwakened(character.sheet))"
      aria-label="Rotes"
    >
      <h3 class="rubric">Rotes</h3>
      <ul v-if="character.sheet.rotes.length">
        <RoteLine v-for="(rote, index) in character.sheet.rotes" :key="index" :character :rote :editing />
      </ul>
      <small v-else class="unprinted">None yet. Build a cast, then choose Save as rote.</small>
      <p class="sheet-links">
        <ComposeLink :call="{ type: 'cast.begin', character: character.id }">+ Build a rote</ComposeLink>
        <ComposeLink :call="{ type: 'effect.enter', character: character.id }">
          + An effect already running
        </ComposeLink>
      </p>
    </section>
    <section
      v-if="
        character.afflictions.length || (editing && (isAwakened(character.sheet) || character.paradox > 0))
      "
      aria-label="Left by backlash"
    >
      <h3 class="rubric">Left by backlash</h3>
      <ul v-if="character.afflictions.length">
        <li v-for="{ id, text } in character.afflictions" :key="id" class="sheet-line">
          <span class="red clip" :title="text">{{ text }}</span>
          <span class="leader" />
          <button
            type="button"
            class="link"
            :aria-label="`Lift ${text}`"
            @click="actions.perform({ type: 'backlash.lift', affliction: id })"
          >
            Lift
          </button>
        </li>
      </ul>
      <small v-else>Nothing.</small>
      <p class="sheet-links">
        <ComposeLink :call="{ type: 'backlash.record', character: character.id }">
          + Record a result
        </ComposeLink>
      </p>
    </section>
  </div>
</template>

<style scoped>
.sheet-line .link {
  font-family: var(--sans);
}
</style>
