<script setup lang="ts">
import { union, xor } from 'es-toolkit'
import { computed } from 'vue'
import type { HeroView } from '@shared/games/mastery/game'
import { levels } from '@shared/games/mastery/vocabulary'

/** Damage counts only where it is relevant, so it is asked about in plain sight before every roll. */
const counted = defineModel<string[] | undefined>()
const { hero } = defineProps<{ hero?: HeroView }>()

const labels = computed(
  () => new Map(hero?.damage.map(({ id, label, level }) => [id, `${label}, ${levels[level]}`])),
)
/** What is counted but has been healed stays listed, so that it can be unticked. */
const listed = computed(() => union([...labels.value.keys()], counted.value ?? []))
</script>

<template>
  <div v-if="listed.length" role="group" aria-label="Relevant damage">
    <label v-for="id in listed" :key="id" class="option" :title="labels.get(id)">
      <input type="checkbox" :checked="counted?.includes(id)" @change="counted = xor(counted ?? [], [id])" />
      <span>Count {{ labels.get(id) ?? 'damage that is gone' }}</span>
    </label>
  </div>
</template>

<style scoped>
.option {
  display: flex;
  min-height: 24px;
  white-space: normal;
  overflow-wrap: anywhere;
}
</style>
