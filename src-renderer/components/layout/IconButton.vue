<script setup lang="ts">
import type { Component } from 'vue'

/** `label` is its name, and also its tooltip unless there is a `tip`. */
defineProps<{ icon: Component; label: string; tip?: string }>()
</script>

<template>
  <button type="button" class="icon-button" :aria-label="label" :title="tip ?? label">
    <component :is="icon" :size="17" />
  </button>
</template>
