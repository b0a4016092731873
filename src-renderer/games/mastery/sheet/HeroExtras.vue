<script setup lang="ts">
import type { HeroView } from '@shared/games/mastery/game'
import ComposeLink from '@renderer/components/entries/ComposeLink.vue'
import DamageList from './DamageList.vue'

defineProps<{ character: HeroView; editing?: boolean }>()
</script>

<template>
  <section aria-label="Damage">
    <h3 class="rubric">Damage</h3>
    <DamageList :character />
    <small v-if="character.damage.length === 0"
      >None. Damage from a lost contest stays here until it is healed.</small
    >
    <p class="sheet-links">
      <ComposeLink :call="{ type: 'damage.take', character: character.id }">+ Damage</ComposeLink>
    </p>
  </section>
</template>
