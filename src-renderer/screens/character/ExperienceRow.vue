<script setup lang="ts">
import { figure } from '@shared/ledger/wording/words'
import type { CharacterView } from '@shared/table/reads/subject-views'
import { useActions } from '@renderer/components/entries/actions'

defineProps<{ character: CharacterView }>()

const actions = useActions()
</script>

<template>
  <section class="row wrap" aria-label="Experience">
    <p
      v-for="(value, label) in {
        Earned: character.xpEarned,
        Spent: character.xpSpent,
        Unspent: character.xp,
      }"
      :key="label"
      class="xp"
    >
      <span class="figure" :class="{ red: value < 0 }">{{ figure(value) }}</span>
      <span class="label">XP {{ label }}</span>
    </p>
    <button
      type="button"
      class="button push"
      @click="actions.compose({ type: 'xp.award', characters: [character.id] })"
    >
      Award
    </button>
    <button
      type="button"
      class="button"
      @click="actions.compose({ type: 'xp.spend', character: character.id })"
    >
      Spend
    </button>
  </section>
</template>

<style scoped>
.xp {
  display: flex;
  align-items: baseline;
  gap: 6px;
  margin-right: var(--space-4);
}
</style>
