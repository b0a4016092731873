<script setup lang="ts">
import type { SorcererView } from '@shared/games/exalted/game'
import {
  essenceOf,
  exaltNames,
  hasMotes,
  motePools,
  type ExaltSheet,
} from '@shared/games/exalted/motes/exalts'
import ComposeLink from '@renderer/components/entries/ComposeLink.vue'
import PoolLine from '@renderer/components/pools/PoolLine.vue'
import { useMoment } from '@renderer/host/table'
import EssenceFields from './EssenceFields.vue'
import ExaltSelect from './ExaltSelect.vue'

const sheet = defineModel<ExaltSheet>({ required: true })
defineProps<{ character: SorcererView; editing?: boolean }>()

const { readOnly } = useMoment()
</script>

<template>
  <section v-if="editing || character.motes" aria-label="Essence">
    <h3 class="rubric">Essence</h3>
    <p v-if="editing" class="row wrap fields">
      <ExaltSelect v-model="sheet.exalt" />
      <EssenceFields v-if="hasMotes(sheet)" :model-value="sheet" />
    </p>
    <p v-else-if="sheet.exalt" class="sheet-line kind accent">
      {{ sheet.exalt === 'other' ? '' : `${exaltNames[sheet.exalt]},` }} Essence {{ essenceOf(sheet) }}
    </p>
    <template v-if="character.motes">
      <template v-for="pool in motePools" :key="pool">
        <PoolLine :character :pool />
        <small class="size">
          Of {{ character.motes[pool].size
          }}{{ character.motes[pool].committed ? `, with ${character.motes[pool].committed} committed` : '' }}
        </small>
      </template>
      <PoolLine :character pool="anima" boxes />
      <PoolLine :character pool="limit" boxes />
      <ComposeLink
        v-if="!readOnly"
        class="unprinted"
        :call="{ type: 'motes.spend', character: character.id }"
      >
        Spend motes
      </ComposeLink>
    </template>
  </section>
</template>

<style scoped>
.kind {
  justify-content: center;
  font-weight: 600;
}
.fields {
  margin-bottom: var(--space-2);
}
.size {
  display: block;
  margin-top: -4px;
}
</style>
