<script setup lang="ts">
import { describeInitiation } from '@shared/games/exalted/circles'
import type { SorcererView } from '@shared/games/exalted/game'
import { useActions } from '@renderer/components/entries/actions'
import MarkRow from '@renderer/components/figures/MarkRow.vue'
import PoolLine from '@renderer/components/pools/PoolLine.vue'
import { useMoment } from '@renderer/host/table'
import BattleCard from '../battle/BattleCard.vue'

defineProps<{ character: SorcererView; compact?: boolean }>()

const actions = useActions()
const { readOnly } = useMoment()
</script>

<template>
  <BattleCard
    v-if="character.motes || character.sheet.group || character.sheet.circle === 'none'"
    :character
  />
  <div v-else>
    <small v-if="!compact" class="row wrap ratings">
      <span>Intelligence <MarkRow shape="dots" :n="character.sheet.intelligence" /></span>
      <span>Occult <MarkRow shape="dots" :n="character.sheet.occult" /></span>
    </small>
    <PoolLine :character pool="willpower" boxes />
    <PoolLine v-if="!compact && !character.npc" :character pool="xp" />
    <div class="row">
      <small v-if="character.reeling" class="red clip">Loses a turn of shaping</small>
      <small v-else class="clip">{{ describeInitiation(character.sheet.circle) }}</small>
      <label class="option push">
        <input
          type="checkbox"
          :checked="character.crashed"
          :disabled="readOnly"
          :aria-label="`${character.name} is crashed`"
          @click.prevent="
            actions.perform({ type: 'crash.set', character: character.id, crashed: !character.crashed })
          "
        />
        Crashed
      </label>
    </div>
  </div>
</template>

<style scoped>
.ratings {
  gap: 0 10px;
  margin-block: 3px 6px;
  color: var(--ink-soft);
}
</style>
