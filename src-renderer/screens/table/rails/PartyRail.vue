<script setup lang="ts">
import { computed } from 'vue'
import { useActions } from '@renderer/components/entries/actions'
import NightHeader from '../../nights/NightHeader.vue'
import { useDialogs } from '@renderer/shell/dialogs'
import DiceKey from './DiceKey.vue'
import MemberCard from './MemberCard.vue'
import { useMoment } from '@renderer/host/table'

const actions = useActions()
const { table, readOnly } = useMoment()
const active = computed(() => table.value?.characters.filter(({ retired }) => !retired) ?? [])
const party = computed(() => active.value.filter(({ npc }) => !npc))
const others = computed(() => active.value.filter(({ npc }) => npc))
const dialogs = useDialogs()
</script>

<template>
  <aside class="rail" aria-label="The party" :tabindex="readOnly ? 0 : undefined">
    <NightHeader />
    <ul>
      <MemberCard v-for="character in party" :key="character.id" :character :compact="party.length >= 4" />
    </ul>
    <p v-if="party.length === 0" class="empty-note">
      {{ readOnly ? 'Nobody has joined so far.' : 'Nobody is here yet. Add the first character to begin.' }}
    </p>
    <template v-if="others.length">
      <h2 class="label others">The Storyteller’s own</h2>
      <ul>
        <MemberCard v-for="character in others" :key="character.id" :character compact />
      </ul>
    </template>
    <p v-if="!readOnly" class="adds row wrap">
      <button type="button" class="link" @click="actions.compose({ type: 'character.create' })">
        + Character
      </button>
      <button type="button" class="link" @click="dialogs.open = 'enemy'">+ Sudden enemy</button>
    </p>
    <DiceKey v-if="table" :games="table.campaign.games" />
  </aside>
</template>

<style scoped>
.others {
  margin-top: var(--space-4);
}
.adds {
  justify-content: space-between;
  padding: var(--space-2) 0 var(--space-4);
}
</style>
