<script setup lang="ts">
import type { Tally } from '@shared/ledger/wording/telling'
import MarkRow from './MarkRow.vue'

defineProps<{ tally: Tally }>()
</script>

<template>
  <span class="row">
    <MarkRow shape="tally" :n="Math.min(tally.made, tally.of)" :of="tally.of" :most="8" aria-hidden="true" />
    <span
      ><b>{{ tally.made }}</b> of {{ tally.of }}</span
    >
  </span>
</template>
