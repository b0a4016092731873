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
    <div role="status" aria-live="polite">
      <p v-if="announcer.note" class="note card" :class="{ trouble: announcer.note.trouble }">
        {{ announcer.note.text }}
        <button v-if="announcer.note.trouble" type="button" class="link" @click="announcer.note = undefined">
          Dismiss
        </button>
      </p>
    </div>
  </section>
</template>

<style scoped>
.note {
  position: fixed;
  z-index: 30;
  top: 110px;
  left: 50%;
  max-width: 560px;
  padding: var(--space-2) var(--space-4);
  translate: -50%;
  overflow-wrap: anywhere;
  pointer-events: none;
}
/* Where nothing is written at the foot of the page, it covers less there */
body:not(:has(.composer, .replay, .modal)) .note {
  top: auto;
  bottom: var(--space-5);
}
.trouble {
  border-color: var(--red);
  background: var(--red-wash);
  pointer-events: auto;
}
.link {
  margin-left: var(--space-2);
}
</style>
