<script setup lang="ts">
import { useAnnouncer } from './announcer'

const announcer = useAnnouncer()
</script>

<template>
  <section aria-label="Notices">
    <p class="unseen" aria-live="polite">
      <span :key="announcer.spoken.count">{{ announcer.spoken.text }}</span>
    </p>
    <!-- An open dialog hides all but what is marked aria-live. -->
    <div class="notes" role="status" aria-live="polite">
      <p v-for="text in announcer.warnings" :key="text" class="note card warning">
        {{ text }}
        <button type="button" class="link" @click="announcer.dismiss(text)">Dismiss</button>
      </p>
      <p v-if="announcer.note" class="note card">{{ announcer.note }}</p>
    </div>
  </section>
</template>

<style scoped>
.notes {
  position: fixed;
  z-index: 30;
  top: 110px;
  left: 50%;
  display: grid;
  justify-items: center;
  gap: var(--space-2);
  max-width: 560px;
  translate: -50%;
  pointer-events: none;
}
/* Where nothing is written at the foot of the page, they cover less there */
body:not(:has(.composer, .replay, .modal, .sheet .result)) .notes {
  top: auto;
  bottom: var(--space-5);
}
.note {
  padding: var(--space-2) var(--space-4);
  overflow-wrap: anywhere;
}
.warning {
  border-color: var(--red);
  background: var(--red-wash);
}
.link {
  margin-left: var(--space-2);
  pointer-events: auto;
}
</style>
