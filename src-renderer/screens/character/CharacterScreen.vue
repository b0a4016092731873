<script setup lang="ts">
import { computed, ref } from 'vue'
import { useRoute } from 'vue-router'
import type { Changes } from '@renderer/forms/draft'
import { useActions } from '@renderer/components/entries/actions'
import { gameUi } from '@renderer/games/registry'
import EntryList from '../history/EntryList.vue'
import ChoiceButtons from '@renderer/components/fields/ChoiceButtons.vue'
import { useTable } from '@renderer/host/table'
import CharacterList from './CharacterList.vue'
import ExperienceRow from './ExperienceRow.vue'
import LiveSheet from './LiveSheet.vue'
import PoolsRail from './PoolsRail.vue'

const actions = useActions()
const table = useTable()
const route = useRoute()
const tab = ref<'sheet' | 'history'>('sheet')

const everyone = computed(() => table.view?.characters ?? [])
const character = computed(() => everyone.value.find(({ id }) => id === route.query.id) ?? everyone.value[0])
const secret = computed(() => table.view?.secrets.find(({ id }) => id === character.value?.id))

function edit(changes: Changes<'character.edit'>): void {
  if (character.value)
    void actions.perform({ type: 'character.edit', character: character.value.id, ...changes })
}

/** An emptied field takes the old name back. */
function rename(field: HTMLInputElement): void {
  if (field.value.trim()) edit({ name: field.value })
  else field.value = character.value?.name ?? ''
}
</script>

<template>
  <div class="screen">
    <CharacterList :characters="everyone" :chosen="character?.id" />
    <main v-if="character" :key="character.id" class="page" :data-game="character.game">
      <header class="head">
        <input
          class="field story name"
          aria-label="Name"
          :value="character.name"
          maxlength="200"
          @change="rename($event.target as HTMLInputElement)"
        />
        <ChoiceButtons
          v-model="tab"
          class="push"
          label="Show"
          :options="{ sheet: 'Sheet', history: 'History' }"
        />
      </header>
      <EntryList v-if="tab === 'history'" :filter="{ character: character.id }" />
      <div v-else class="body">
        <LiveSheet :character />
        <ExperienceRow :character />
        <div v-if="gameUi(character.game)?.CharacterExtras">
          <component :is="gameUi(character.game)?.CharacterExtras" :character />
        </div>
        <p class="row wrap">
          <label class="option"
            ><input type="checkbox" :checked="character.npc" @change="edit({ npc: !character.npc })" /> One of
            the Storyteller’s own</label
          >
          <span class="push" />
          <button
            v-if="secret"
            type="button"
            class="button"
            @click="actions.perform({ type: 'entry.reveal', entry: secret.entry })"
          >
            Reveal to the players
          </button>
          <button
            type="button"
            class="button"
            @click="
              actions.perform({
                type: character.retired ? 'character.restore' : 'character.retire',
                character: character.id,
              })
            "
          >
            {{ character.retired ? 'Restore' : 'Retire' }}
          </button>
        </p>
      </div>
    </main>
    <main v-else class="page">
      <div class="nobody">
        <p class="empty-note">
          Nobody is here yet. A character’s sheet, pools and history are kept on this page.
        </p>
        <button
          type="button"
          class="button primary large"
          @click="actions.compose({ type: 'character.create' })"
        >
          Add the first character
        </button>
      </div>
    </main>
    <PoolsRail v-if="character" :character :data-game="character.game" />
  </div>
</template>

<style scoped>
.nobody {
  max-width: 340px;
  margin: auto;
  text-align: center;
}
.name {
  flex: 1;
  height: 36px;
  border-color: transparent;
  font-size: var(--text-title);
  font-weight: 700;
  text-overflow: ellipsis;
}
.name:hover {
  border-color: var(--edge);
}
.body {
  position: relative;
  padding: 0 var(--space-5);
  overflow: hidden auto;
  container-type: inline-size;
}
.body > * {
  padding-block: var(--space-5);
}
.body > * + * {
  border-top: 1px solid var(--rule-strong);
}
</style>
