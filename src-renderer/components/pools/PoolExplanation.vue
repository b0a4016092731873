<script setup lang="ts">
import { ref } from 'vue'
import { figure } from '@shared/ledger/wording/words'
import type { Gauge } from '@shared/table/base/pools/pools'
import { useMomentRead } from '@renderer/drafts/moment-read'
import ModalDialog from '@renderer/components/layout/ModalDialog.vue'
import type { CharacterView } from '@shared/table/base/characters/character-view'
import HistoryTable from './HistoryTable.vue'

const { character, gauge } = defineProps<{ character: CharacterView; gauge: Gauge }>()
const emit = defineEmits<{ close: [] }>()

const turned = ref<number[]>([])
const { view } = useMomentRead('pool.explain', () => ({
  character: character.id,
  pool: gauge.name,
  olderThan: turned.value.at(-1),
  limit: 12,
}))
</script>

<template>
  <ModalDialog
    kicker="Why is it that number?"
    :title="`${character.name}’s ${gauge.label} is ${figure(gauge.value)}`"
    :width="760"
    :game="character.game"
    @close="emit('close')"
  >
    <HistoryTable v-model="turned" :view :is-debt="gauge.debt" />
  </ModalDialog>
</template>
