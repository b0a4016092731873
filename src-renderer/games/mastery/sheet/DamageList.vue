<script setup lang="ts">
import type { HeroView } from '@shared/games/mastery/game'
import { levels } from '@shared/games/mastery/vocabulary'
import { useActions } from '@renderer/components/entries/actions'
import { useMoment } from '@renderer/host/table'

defineProps<{ character: HeroView }>()

const actions = useActions()
const { readOnly } = useMoment()
</script>

<template>
  <ul v-if="character.damage.length">
    <li v-for="{ id, label, level } in character.damage" :key="id" class="row">
      <b class="red">{{ levels[level] }}</b>
      <span class="clip" :title="label">{{ label }}</span>
      <button
        v-if="!readOnly"
        type="button"
        class="link push"
        :aria-label="`Heal ${label}`"
        @click="actions.perform({ type: 'damage.heal', damage: id })"
      >
        Heal
      </button>
    </li>
  </ul>
</template>

<style scoped>
li {
  min-height: 24px;
  font-size: var(--text-small);
}
</style>
