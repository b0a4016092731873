<script setup lang="ts">
import type { Phrase } from '@shared/ledger/wording/telling'

defineProps<{ sentence: Phrase[] }>()

const tags = { name: 'b', title: 'cite', debt: 'span' }
</script>

<template>
  <span>
    <template v-for="(phrase, index) in sentence" :key="index">
      <template v-if="typeof phrase === 'string'">{{ phrase }}</template>
      <component
        :is="tags[phrase.style]"
        v-else
        :class="{ red: phrase.style === 'debt', amount: phrase.style === 'debt' && /^\d/.test(phrase.text) }"
        >{{ phrase.text }}</component
      >
    </template>
  </span>
</template>

<style scoped>
b {
  font-weight: 700;
}
.amount {
  white-space: nowrap;
}
</style>
