<script setup lang="ts">
import { computed } from 'vue'
import { useActions } from '@renderer/components/entries/actions'
import type { Changes } from '@renderer/drafts/draft'
import { useTable } from '@renderer/host/table'
import type { CharacterView } from '@shared/table/base/characters/character-view'
import KeeperSelect from './forms/KeeperSelect.vue'
import RoleTicks from './RoleTicks.vue'

const keeper = defineModel<string | undefined>()
const { character } = defineProps<{ character: CharacterView; editing: boolean }>()

const actions = useActions()
const table = useTable()
const secret = computed(() => table.view?.secrets.find(({ id }) => id === character.id))

function edit(changes: Changes<'character.edit'>): void {
  void actions.perform({ type: 'character.edit', character: character.id, ...changes })
}

function toggleBuilt(): void {
  const type = character.beingBuilt ? 'character.finish' : 'character.reopen'
  void actions.perform({ type, character: character.id })
}

function toggleRetired(): void {
  const type = character.retired ? 'character.restore' : 'character.retire'
  void actions.perform({ type, character: character.id })
}
</script>

<template>
  <div class="row wrap role unprinted">
    <RoleTicks :ticked="character" @change="edit" />
    <KeeperSelect v-if="editing" v-model="keeper" :of="character.id" />
    <span class="push" />
    <button v-if="editing && !character.npc" type="button" class="button" @click="toggleBuilt">
      {{ character.beingBuilt ? 'Finish building' : 'Build again' }}
    </button>
    <button
      v-if="secret"
      type="button"
      class="button"
      @click="actions.perform({ type: 'entry.reveal', entry: secret.entry })"
    >
      Reveal to the players
    </button>
    <button type="button" class="button" @click="toggleRetired">
      {{ character.retired ? 'Restore' : 'Retire' }}
    </button>
  </div>
</template>

<style scoped>
.role {
  gap: var(--space-2) var(--space-4);
  margin-top: var(--space-5);
  padding-top: var(--space-3);
  border-top: 1px solid var(--rule-strong);
}
</style>
