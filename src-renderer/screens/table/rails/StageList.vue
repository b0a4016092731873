<script setup lang="ts">
import { computed, ref } from 'vue'
import CharacterMark from '@renderer/components/characters/CharacterMark.vue'
import { useActions } from '@renderer/components/entries/actions'
import type { ListedCharacter } from '@shared/table/readers/views/off-stage'
import PopoverPanel from '@renderer/components/layout/PopoverPanel.vue'

/** The characters who are off stage, each with a button that brings her on. */
const { waiting } = defineProps<{ waiting: ListedCharacter[] }>()

const actions = useActions()
const open = ref(false)
const byName = computed(() => waiting.toSorted((one, other) => one.name.localeCompare(other.name)))

function bringOn(character: string): void {
  open.value = false
  void actions.perform({ type: 'character.edit', character, offStage: false })
}
</script>

<template>
  <PopoverPanel v-model:open="open" label="Off stage">
    <template #trigger>
      <button type="button" class="link push">Off stage · {{ waiting.length }}</button>
    </template>
    <ul>
      <li v-for="character in byName" :key="character.id" class="row">
        <CharacterMark :character />
        <b class="clip">{{ character.name }}</b>
        <button
          type="button"
          class="button push"
          :aria-label="`Bring on ${character.name}`"
          @click="bringOn(character.id)"
        >
          Bring on
        </button>
      </li>
    </ul>
  </PopoverPanel>
</template>

<style scoped>
li {
  width: 260px;
  height: 34px;
}
b {
  font: 600 var(--text-entry) var(--serif);
}
</style>
