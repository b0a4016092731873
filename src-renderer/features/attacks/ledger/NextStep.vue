<script setup lang="ts">
import { computed } from 'vue'
import { counted } from '@shared/ledger/wording/words'
import type { PendingItem } from '@shared/table/base/declaring/pending'
import type { AttackView } from '@shared/table/features/attacks/attack-view'
import { characterOf } from '@renderer/components/characters/lookup'
import DiceRow from '@renderer/components/dice/DiceRow.vue'
import { useActions } from '@renderer/components/entries/actions'
import { useMoment } from '@renderer/host/table'

/** The last row of an open attack: the step that is due, and who owes it. */
const { item, attack } = defineProps<{ item: PendingItem; attack: AttackView }>()

const actions = useActions()
const { table, readOnly } = useMoment()
const label = computed(() => (attack.isAwaited ? 'Defence' : attack.status === 'soaking' ? 'Soak' : 'Damage'))
const dice = computed(() => (attack.isAwaited ? undefined : (attack.soakDice ?? attack.damageDice)))
const text = computed(() => {
  const { player, name } = characterOf(table.value, item.character) ?? {}
  const parts = [
    dice.value !== undefined && counted(dice.value, 'die', 'dice'),
    name && `waiting for ${player ?? name}`,
  ]
  return parts.filter(Boolean).join(' · ')
})
</script>

<template>
  <li class="step-row next">
    <span class="words"
      ><b class="accent">{{ label }}</b> <span>{{ text }}</span></span
    >
    <DiceRow v-if="dice" class="awaited" :dice="[]" :awaited="dice" />
    <button
      v-if="!readOnly && item.actions[0]"
      type="button"
      class="button reading"
      :aria-label="`Roll the ${label.toLowerCase()}`"
      @click="actions.act(item.actions[0])"
    >
      Roll
    </button>
  </li>
</template>

<style scoped src="./step-row.css"></style>
<style scoped>
.next {
  padding-right: var(--space-5);
}
.button {
  height: 24px;
  padding-inline: var(--space-3);
  color: var(--accent);
}
@container (max-width: 640px) {
  .next .awaited {
    display: none;
  }
}
</style>
