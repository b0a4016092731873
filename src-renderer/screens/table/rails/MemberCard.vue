<script setup lang="ts">
import type { CharacterView } from '@shared/table/reads/subject-views'
import { gameUi } from '@renderer/games/registry'
import PoolLine from '@renderer/components/cards/PoolLine.vue'
import { useMoment } from '@renderer/host/table'

defineProps<{ character: CharacterView; compact?: boolean }>()

const { table, readOnly } = useMoment()
</script>

<template>
  <li class="member" :class="{ compact }" :data-game="character.game">
    <header class="row">
      <h3 class="clip" :title="character.name">
        <template v-if="readOnly">{{ character.name }}</template><RouterLink
          v-else
          :to="{ path: '/characters', query: { id: character.id } }"
          >{{ character.name }}</RouterLink
        >
      </h3>
      <small class="clip">{{ character.player }}</small>
      <span v-if="table?.secrets.some(({ id }) => id === character.id)" class="label push">Secret</span>
    </header>
    <component :is="gameUi(character.game)?.Member" :character :compact />
    <PoolLine
      v-for="gauge in character.gauges.filter(({ own }) => own)"
      :key="gauge.name"
      :character
      :pool="gauge.name"
      :boxes="gauge.max !== undefined"
    />
  </li>
</template>

<style scoped>
.member {
  padding: 14px 0 16px;
  border-bottom: 1px solid var(--rule-strong);
}
.member.compact {
  padding: 8px 0;
}
header {
  align-items: baseline;
}
h3 {
  flex: 0 0 auto;
  max-width: 100%;
  font-size: var(--text-name);
  font-weight: 700;
}
h3 a {
  outline-offset: -2px;
}
.compact h3 {
  font-size: 18px;
}
</style>
