<script setup lang="ts">
import type { Sum } from '@shared/ledger/model/sum'
import { figure, signed } from '@shared/ledger/wording/words'

/** With a `label`, it ends in a ruled total. */
defineProps<{ terms: Sum; label?: string; total?: number | string; aside?: string; debt?: boolean }>()
</script>

<template>
  <ul class="sum">
    <li v-for="([name, value], index) in terms" :key="index">
      <span class="clip" :title="name">{{ name }}</span>
      <b>{{ index === 0 ? figure(value) : signed(value) }}</b>
    </li>
    <slot />
    <li v-if="aside" class="aside">{{ aside }}</li>
    <li v-if="label" class="total">
      <span class="clip">{{ label }}</span>
      <b :class="{ red: debt }">{{ typeof total === 'number' ? figure(total) : total }}</b>
    </li>
  </ul>
</template>
