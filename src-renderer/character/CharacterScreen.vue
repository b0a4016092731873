<script setup lang="ts">
import { computed, ref } from 'vue'
import { useRoute } from 'vue-router'
import { figure } from '@shared/ledger/words'
import { useActions } from '../entries/actions'
import { gameUi } from '../games'
import EntryList from '../history/EntryList.vue'
import ChoiceButtons from '../parts/ChoiceButtons.vue'
import { useTable } from '../table/table'
import LiveSheet from './LiveSheet.vue'
import PoolsRail from './PoolsRail.vue'

const actions = useActions()
const table = useTable()
const route = useRoute()
const tab = ref<'sheet' | 'history'>('sheet')

const everyone = computed(() => table.view?.characters ?? [])
const character = computed(() => everyone.value.find(({ id }) => id === route.query.id) ?? everyone.value[0])
const secret = computed(() => table.view?.secrets.find(({ id }) => id === character.value?.id))
const groups = computed(() =>
  Map.groupBy(everyone.value, ({ retired, npc }) =>
    retired ? 'Retired' : npc ? 'The Storyteller’s own' : 'The party',
  ),
)

function edit(changes: object): void {
  void actions.perform({ type: 'character.edit', character: character.value?.id, ...changes })
}
</script>

<template>
  <div class="screen">
    <nav class="rail" aria-label="Characters">
      <header class="head">
        <h2>Characters</h2>
        <button type="button" class="button push" @click="actions.compose({ type: 'character.create' })">
          + New
        </button>
      </header>
      <template v-for="group in ['The party', 'The Storyteller’s own', 'Retired'] as const" :key="group">
        <h3 v-if="groups.has(group)" class="label">{{ group }}</h3>
        <RouterLink
          v-for="{ id, name, player, game } in groups.get(group)"
          :key="id"
          v-slot="{ href }"
          :to="{ query: { id } }"
          custom
        >
          <a :href class="choose row" :aria-current="id === character?.id || undefined" :data-game="game">
            <span class="clip">{{ name }}</span>
            <small class="clip push">{{ player ?? gameUi(game)?.title }}</small>
          </a>
        </RouterLink>
      </template>
    </nav>
    <main v-if="character" :key="character.id" class="page" :data-game="character.game">
      <header class="head">
        <input
          class="field story name"
          aria-label="Name"
          :value="character.name"
          @change="edit({ name: ($event.target as HTMLInputElement).value })"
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
h3.label {
  margin: var(--space-4) 0 var(--space-1);
}
.choose {
  flex: none;
  align-items: baseline;
  margin-inline: -10px;
  padding: 6px 10px;
  border-radius: var(--radius);
  outline-offset: -2px;
  font: 600 var(--text-entry) var(--serif);
}
.choose span {
  flex: 0 0 auto;
  max-width: 100%;
}
.choose[aria-current] {
  background: var(--accent-wash);
  color: var(--accent);
}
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
.xp {
  display: flex;
  align-items: baseline;
  gap: 6px;
  margin-right: var(--space-4);
}
</style>
