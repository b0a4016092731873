<script setup lang="ts">
import { computed, ref } from 'vue'
import { circleNames } from '@shared/games/exalted/circles'
import type { SorcererView } from '@shared/games/exalted/game'
import type { KnownSpell } from '@shared/games/exalted/spells/spellbook'
import { useActions } from '@renderer/components/entries/actions'
import { useMomentRead } from '@renderer/drafts/moment-read'
import { useMoment } from '@renderer/host/table'
import { useTracks } from '../workings/tracks'

const { character } = defineProps<{ character: SorcererView; editing?: boolean }>()

const actions = useActions()
const { readOnly } = useMoment()
const { tracks } = useTracks(() => ({ character: character.id }))
const { view: spells } = useMomentRead('spell.catalogue', () => ({ character: character.id }))
const otherActions = { 'distortion.begin': 'Distort a spell', 'working.begin': 'Begin a working' }
const browsing = ref(false)
const shown = computed(() => spells.value?.filter(({ known }) => known || browsing.value) ?? [])

function describe({ circle, category, book, ritual, motes, willpower, remark }: KnownSpell): string {
  const cost = ritual ? 'Ritual' : motes === undefined ? 'cost not typed yet' : `${motes} motes`
  const facts = [
    circle && circleNames[circle],
    category,
    book,
    willpower ? `${cost}, ${willpower} Willpower` : cost,
    remark,
  ]
  return facts.filter(Boolean).join(' · ')
}
</script>

<template>
  <section v-if="shown.length > 0 || character.sheet.circle !== 'none'" aria-label="Spellbook">
    <h3 class="rubric">Spellbook</h3>
    <ul>
      <li v-for="spell in shown" :key="spell.name" class="row">
        <span class="what"
          ><cite>{{ spell.name }}</cite> <b v-if="spell.control" class="label accent">Control</b
          ><small>{{ describe(spell) }}</small></span
        >
        <button
          v-if="!readOnly"
          type="button"
          class="button"
          :aria-label="`Cast ${spell.name}`"
          @click="actions.compose({ type: 'spell.begin', character: character.id, name: spell.name })"
        >
          Cast
        </button>
      </li>
    </ul>
    <p v-if="shown.length === 0 && !editing" class="empty-note">No spells yet. Choose Edit to add some.</p>
    <p v-if="browsing" class="others unprinted">
      <small
        >A spell’s motes are gathered from the world, so none is spent or committed from the sorcerer’s own
        pools. A spell from another edition needs the Storyteller’s approval.</small
      >
    </p>
    <p v-if="!readOnly" class="sheet-links">
      <button type="button" class="link" @click="browsing = !browsing">
        {{ browsing ? 'Only those known' : 'Browse every spell' }}
      </button>
      <button
        v-for="(label, type) in otherActions"
        :key="type"
        type="button"
        class="link"
        @click="actions.compose({ type, character: character.id })"
      >
        {{ label }}
      </button>
    </p>
  </section>
  <section v-if="tracks.length" aria-label="Workings">
    <h3 class="rubric">Workings</h3>
    <ul>
      <li v-for="track in tracks" :key="track.id">
        <RouterLink to="/workings" class="what"
          ><cite>{{ track.intention }}</cite
          ><small
            >{{ track.statusName }} · {{ track.progress }} of {{ track.goal }} · {{ track.xp }} XP</small
          ></RouterLink
        >
      </li>
    </ul>
  </section>
</template>

<style scoped>
li {
  padding-block: 6px;
  border-bottom: 1px solid var(--rule);
}
.what {
  flex: 1;
  min-width: 0;
  white-space: normal;
  overflow-wrap: anywhere;
}
.what small {
  display: block;
}
cite {
  font-size: var(--text-entry);
}
.others {
  margin-top: var(--space-2);
}
cite + .label {
  margin-left: var(--space-2);
}
</style>
