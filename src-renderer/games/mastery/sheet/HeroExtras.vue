<script setup lang="ts">
import type { HeroView } from '@shared/games/mastery/game'
import { useActions } from '@renderer/components/entries/actions'
import { useMoment } from '@renderer/host/table'
import DamageList from './DamageList.vue'

defineProps<{ character: HeroView }>()

const actions = useActions()
const { readOnly } = useMoment()
</script>

<template>
  <section aria-label="Damage">
    <header class="row">
      <h3 class="label">Damage</h3>
      <button
        v-if="!readOnly"
        type="button"
        class="link push"
        @click="actions.compose({ type: 'damage.take', character: character.id })"
      >
        + Damage
      </button>
    </header>
    <DamageList :character />
    <small v-if="character.damage.length === 0"
      >None. Damage from a lost contest stays here until it is healed.</small
    >
  </section>
</template>
