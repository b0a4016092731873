<script setup lang="ts">
import { counted } from '@shared/ledger/wording/words'
import type { PendingItem } from '@shared/table/base/declaring/pending'
import ComposeLink from '@renderer/components/entries/ComposeLink.vue'
import { useMoment } from '@renderer/host/table'
import CharacterMark from '@renderer/components/characters/CharacterMark.vue'
import { characterOf } from '@renderer/components/characters/lookup'
import { tones } from '@renderer/components/entries/tones'

/** Who has answered a roll that was asked for. Anyone who has not can be picked, to type her dice. */
defineProps<{ item: PendingItem }>()

const { table, readOnly } = useMoment()
const waiting = (dice?: number): string => (dice ? `waiting, ${counted(dice, 'die', 'dice')}` : 'waiting')
</script>

<template>
  <ul class="sum asked">
    <li v-for="{ character, name, outcome, dice } in item.ask?.rows" :key="character">
      <CharacterMark :character="characterOf(table, character) ?? { name }" />
      <span class="clip">{{ name }}</span>
      <span v-if="outcome"
        ><b :class="tones[outcome.result ?? 'open']">{{ outcome.text }}</b></span
      >
      <small v-else-if="readOnly">{{ waiting(dice) }}</small>
      <ComposeLink
        v-else
        :aria-label="`Roll for ${name}: ${waiting(dice)}`"
        :call="{ type: 'dice.roll', asked: item.ask?.id, character }"
      >
        {{ waiting(dice) }}
      </ComposeLink>
    </li>
  </ul>
</template>

<style scoped>
.asked {
  margin-top: var(--space-1);
  line-height: 24px;
  --mark-size: 18px;
}
.monogram {
  align-self: center;
}
.asked li > :is(.link, small):last-child:not(:first-child) {
  color: var(--ink-soft);
  font-weight: 400;
}
.link {
  text-decoration: underline dotted;
  text-underline-offset: 3px;
}
</style>
