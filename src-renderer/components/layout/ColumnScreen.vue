<script setup lang="ts">
/** A screen that is one column of reading. Each `section` of the default slot has an `h3`. */
defineProps<{ title: string; lead: string }>()
</script>

<template>
  <main class="column-screen" tabindex="0">
    <header class="row">
      <div>
        <h2>{{ title }}</h2>
        <p>{{ lead }}</p>
      </div>
      <slot name="control" />
    </header>
    <slot />
  </main>
</template>

<style scoped>
.column-screen {
  position: relative;
  flex: 1;
  min-height: 0;
  padding: var(--space-6) max(var(--space-6), 50% - 460px);
  overflow-y: auto;
  background: radial-gradient(90% 70% at 50% 72%, var(--glow), transparent), var(--page);
}
h2 {
  font-size: var(--text-title);
}
header p {
  max-width: 720px;
  color: var(--ink-soft);
  white-space: normal;
}
:slotted(h3) {
  margin: var(--space-6) 0 var(--space-2);
  font-size: var(--text-name);
  overflow-wrap: anywhere;
}
</style>
