<script setup lang="ts">
import type { Notice } from '../drafts/definition'

defineProps<{ notice: Notice }>()
</script>

<template>
  <section v-if="notice.items.length > 0" class="callout" :aria-label="notice.heading">
    <b>{{ notice.heading }}</b>
    <ul>
      <li v-for="(item, index) in notice.items" :key="index">{{ item }}</li>
    </ul>
  </section>
</template>

<style scoped>
section {
  margin-top: var(--space-3);
  overflow-wrap: anywhere;
}
</style>
