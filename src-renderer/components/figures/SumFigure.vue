<script setup lang="ts">
import { total, type Sum } from '@shared/ledger/model/sum'
import ReckonedFigure from '@renderer/components/figures/ReckonedFigure.vue'
import SumList from '@renderer/components/figures/SumList.vue'

defineProps<{ label: string; terms?: Sum; debt?: boolean }>()
</script>

<template>
  <ReckonedFigure :label :debt :figure="terms && total(terms)">
    <template #control><slot name="control" /></template>
    <SumList :terms="terms ?? []" />
  </ReckonedFigure>
</template>
