<script setup lang="ts">
import { isLost } from '@renderer/host/connection'
</script>

<template>
  <!-- An open dialog hides all but what is marked aria-live. -->
  <section aria-label="Connection" aria-live="assertive">
    <p v-if="isLost" class="lost">
      <b>Spell Ledger is not answering.</b> This page may be out of date. If the app has stopped, start it
      again and use its new address.
    </p>
  </section>
</template>

<style scoped>
.lost {
  position: fixed;
  z-index: 40;
  inset: 0 0 auto;
  min-height: 44px;
  padding: 11px var(--space-5);
  border-bottom: 2px solid var(--red);
  background: var(--red-wash);
  text-align: center;
}
/* It takes a place under the top bar, so that the screens can still be looked at */
.frame ~ * > .lost {
  top: 44px;
}
</style>
