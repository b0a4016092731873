<script setup lang="ts">
import { ChevronDown } from '@lucide/vue'
import { computed } from 'vue'
import { shownRound } from '@shared/table/base/time/round'
import { figure } from '@shared/ledger/wording/words'
import type { TableView } from '@shared/table/readers/views/table-reads'
import type { CharacterView } from '@shared/table/base/characters/character-view'
import CharacterMark from '@renderer/components/characters/CharacterMark.vue'
import LinkStatus from '../link/LinkStatus.vue'
import type { SeatGame } from '../seat-game'
import { usePlay } from './play'

const { me, game } = defineProps<{ table: TableView; me: CharacterView; game: SeatGame }>()

const { mine, chosen, tab } = usePlay()
/** What a form may spend, while her own page is out of sight. */
const pools = computed(() =>
  me.gauges
    .filter(({ name, own }) => game.spends?.includes(name) ?? (name !== 'xp' && !own))
    .map(({ label, value }) => `${label} ${figure(value)}`)
    .join(' · '),
)
</script>

<template>
  <header>
    <CharacterMark v-if="tab !== 'table'" class="mark" :character="me" />
    <div v-if="tab === 'table'" class="who">
      <h1 class="clip">{{ table.campaign.sceneName ?? table.campaign.name }}</h1>
    </div>
    <div v-else class="who row">
      <h1 class="clip">{{ me.name }}</h1>
      <template v-if="mine.length > 1">
        <select
          aria-label="Character"
          :value="me.id"
          @change="chosen = ($event.target as HTMLSelectElement).value"
        >
          <option v-for="{ id, name } in mine" :key="id" :value="id">{{ name }}</option>
        </select>
        <ChevronDown class="more" :size="20" />
      </template>
    </div>
    <LinkStatus class="standing" />
    <small v-if="tab === 'table'" class="clip caption"
      >Round {{ shownRound(table) }} · {{ table.campaign.date.text }}</small
    >
    <small v-else class="clip caption">{{ tab === 'me' ? game.caption(me, table) : pools }}</small>
  </header>
</template>

<style scoped>
header {
  --mark-size: 36px;
  display: grid;
  flex: none;
  grid-template:
    'mark who standing' 28px
    'mark caption caption' auto / auto minmax(0, 1fr) auto;
  align-items: center;
  padding: var(--space-2) var(--space-4);
  border-bottom: 1px solid var(--rule);
}
h1 {
  font-size: 22px;
  font-weight: 700;
}
.mark {
  grid-area: mark;
  margin-right: 10px;
}
.standing {
  grid-area: standing;
  margin-left: var(--space-3);
}
.who {
  grid-area: who;
  position: relative;
  justify-self: start;
  max-width: 100%;
}
select:focus-visible + .more {
  outline: 2px solid var(--accent);
}
.more {
  flex: none;
  color: var(--accent);
}
select {
  position: absolute;
  top: -8px;
  width: 100%;
  height: 48px;
  opacity: 0;
}
.caption {
  grid-area: caption;
}
</style>
