<script setup lang="ts">
import type { HeroView } from '@shared/games/mastery/game'
import { useActions } from '@renderer/components/entries/actions'
import DamageList from './DamageList.vue'

defineProps<{ character: HeroView; editing?: boolean }>()

const actions = useActions()
</script>

<template>
  <section aria-label="Damage">
    <h3 class="rubric">Damage</h3>
    <DamageList :character />
    <small v-if="character.damage.length === 0"
      >None. Damage from a lost contest stays here until it is healed.</small
    >
    <p class="sheet-links">
      <button
        type="button"
        class="link"
        @click="actions.compose({ type: 'damage.take', character: character.id })"
      >
        + Damage
      </button>
    </p>
  </section>
</template>
