<script setup lang="ts">
import { range, sortBy, union } from 'es-toolkit'
import { computed } from 'vue'
import { figure, signed } from '@shared/ledger/wording/words'
import PickTile from './PickTile.vue'

/** A small number, from the phone's own picker. While it is unset, it shows `usual`. */
const value = defineModel<number>()
const {
  from = 0,
  to,
  usual = 0,
  words,
} = defineProps<{ label: string; from?: number; to: number; usual?: number; words?: (n: number) => string }>()

const options = computed(() =>
  sortBy(
    union(range(from, to + 1), [value.value ?? usual]).map(
      (n) => [n, words?.(n) ?? (from < 0 && n !== 0 ? signed(n) : figure(n))] as const,
    ),
    [([n]) => n],
  ),
)
</script>

<template>
  <PickTile :model-value="value ?? usual" :label :options @update:model-value="value = $event" />
</template>
