<script setup lang="ts">
import { ref } from 'vue'
import { figure } from '@shared/ledger/wording/words'
import { describeHealth, filled } from '@shared/table/features/health/track'
import { useMoment } from '@renderer/host/table'
import type { CharacterView } from '@shared/table/base/characters/character-view'
import PopoverPanel from '../layout/PopoverPanel.vue'
import HealthBox from './HealthBox.vue'
import HealthExplanation from './HealthExplanation.vue'
import HealthKey from './HealthKey.vue'
import HealthLevel from './HealthLevel.vue'
import TrackDialog from './TrackDialog.vue'
import WoundButtons from './WoundButtons.vue'

/** Click a box to harm or heal, and the level for the entries that made it.
 * A `list` names each box, a `strip` is for one of a group, a `line` sits beside a name, and a `card` beside a pool.
 */
const { layout = 'row' } = defineProps<{
  character: CharacterView
  layout?: 'row' | 'list' | 'strip' | 'line' | 'card'
}>()

const { readOnly, viewpoint } = useMoment()
const marking = ref(false)
const dialog = ref<'entries' | 'levels'>()
/** The boxes are one button, so that a track is one stop for the keyboard, which chooses no box. */
const box = ref<number>()

function choose({ target }: MouseEvent): void {
  const index = (target as Element).closest('[data-box]')?.getAttribute('data-box')
  box.value = index ? Number(index) : undefined
}

function open(name: typeof dialog.value): void {
  marking.value = false
  dialog.value = name
}
</script>

<template>
  <div v-if="character.health" class="track" :class="`as-${layout}`">
    <PopoverPanel
      v-model:open="marking"
      side="bottom"
      :label="`Harm or heal ${character.name}`"
      :game="character.game"
    >
      <template #trigger>
        <button
          type="button"
          class="boxes-of-health"
          :disabled="readOnly"
          :aria-label="`${character.name}’s health: ${describeHealth(character.health)}`"
          :title="readOnly ? undefined : 'Click a box to harm or heal'"
          @click.capture="choose"
        >
          <span
            v-for="({ name, penalty, damage }, index) in character.health.track"
            :key="index"
            :class="{ reached: !character.health.ranks && index === filled(character.health) - 1 }"
            :data-box="index"
          >
            <template v-if="layout === 'list'">
              {{ name }} <i />
              <b v-if="penalty !== null && !character.health.ranks">{{ figure(-penalty) }}</b>
            </template>
            <HealthBox :damage />
          </span>
        </button>
      </template>
      <WoundButtons :character :health="character.health" :box @done="marking = false">
        <button type="button" class="link" @click="open('entries')">Entries</button>
        <button type="button" class="link" @click="open('levels')">Edit the track</button>
      </WoundButtons>
    </PopoverPanel>
    <button
      v-if="(layout !== 'line' && layout !== 'card') || filled(character.health) || character.health.ranks"
      type="button"
      class="level clip"
      :disabled="viewpoint.as === 'recorded'"
      :aria-label="`The entries that made ${character.name}’s health`"
      title="What made it so?"
      @click="open('entries')"
    >
      <template v-if="layout !== 'row' && layout !== 'list'">
        <span v-if="layout === 'strip'" class="clip">{{ character.name }}</span>
        <b v-if="character.health.down">Down</b>
        <span v-else-if="character.health.ranks"
          >{{ layout === 'card' ? 'Magnitude ' : '' }}<b>{{ character.health.ranks.magnitude }}</b></span
        >
        <b v-else-if="filled(character.health)">{{ figure(-character.health.penalty) }}</b>
      </template>
      <HealthLevel v-else :health="character.health" />
    </button>
    <HealthKey v-if="layout === 'list'" />
    <HealthExplanation v-if="dialog === 'entries'" :character @close="dialog = undefined" />
    <TrackDialog v-if="dialog === 'levels'" :character @close="dialog = undefined" />
  </div>
</template>

<style scoped>
.track {
  display: flex;
  align-items: center;
  justify-content: space-between;
  min-width: 0;
  font-size: var(--text-small);
}
button:disabled {
  opacity: 1;
}
.boxes-of-health {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  min-height: 24px;
}
.level {
  flex: none;
  min-height: 24px;
}
.level:enabled:hover {
  text-decoration: underline dotted;
}
.boxes-of-health:enabled > :hover .health-box {
  border-color: var(--accent);
}
.as-row [data-box] {
  padding: 1px 3px 1px 0;
}

.as-card {
  --box: 14px;
  gap: 3px;
}
.as-card [data-box] {
  padding: 1px 2px 1px 0;
}
.as-list,
.as-strip {
  flex-direction: column;
  align-items: stretch;
}
.as-list [data-box] {
  --box: 15px;
  display: flex;
  align-items: center;
  gap: 6px;
  width: 100%;
  height: 22px;
  font: var(--text-entry) var(--serif);
}
.as-list .reached {
  font-weight: 700;
}
.as-list i {
  flex: 1;
  margin-top: 8px;
  border-bottom: 1px dotted var(--rule-strong);
}
.as-list [data-box] b {
  margin-right: 6px;
  font: 600 var(--text-small) var(--sans);
}
.as-list .level {
  align-self: end;
}

:is(.as-strip, .as-line) .boxes-of-health {
  --box: 11px;
  --box-height: 14px;
  --box-corner: 0;
}
.as-strip .boxes-of-health {
  align-content: end;
}
.as-line {
  flex-direction: row-reverse;
  gap: var(--space-1);
}
.as-line .boxes-of-health {
  align-content: center;
  max-width: 101px;
}
:is(.as-strip, .as-line) [data-box] {
  margin-right: -1px;
}
.as-strip .level {
  display: flex;
  align-items: start;
  gap: var(--space-1);
  margin-bottom: -7px;
  color: var(--ink-faint);
  font-size: 12px;
}
.as-strip b {
  color: var(--ink);
}
@media (max-width: 1340px) {
  .as-strip .boxes-of-health {
    --box: 10.5px;
  }
}
@media (max-width: 1180px) {
  .as-row {
    --box: 14px;
  }
  .as-strip .boxes-of-health {
    --box: 9.5px;
  }
}
</style>
