<script setup lang="ts">
import { useMutationObserver, whenever } from '@vueuse/core'
import { computed, ref } from 'vue'
import { isLost } from '@renderer/host/connection'
import { useAnnouncer } from './announcer'

const announcer = useAnnouncer()
const isShowing = computed(() => announcer.note !== undefined || announcer.warnings.size > 0)
const isFootFree = ref(false)
/** History's filters are where a note would be, so there it sits on the replay bar. */
const replayHeight = ref(0)

function look(): void {
  isFootFree.value = !document.querySelector('.composer, .modal, .sheet .result, .item-fields')
  replayHeight.value = document.querySelector<HTMLElement>('.replay')?.offsetHeight ?? 0
}

// Not a `body:has()` rule: one of those has the whole page restyled at every change to it.
useMutationObserver(() => (isShowing.value ? document.body : null), look, { childList: true, subtree: true })
whenever(isShowing, look, { flush: 'post' })
</script>

<template>
  <section aria-label="Notices">
    <p class="unseen" aria-live="polite">
      <span :key="announcer.spoken.count">{{ announcer.spoken.text }}</span>
    </p>
    <!-- An open dialog hides all but what is marked aria-live. -->
    <div
      class="notes"
      :class="{ low: isFootFree, 'under-notice': isLost }"
      :style="{ marginBottom: `${replayHeight}px` }"
      role="status"
      aria-live="polite"
    >
      <p v-for="text in announcer.warnings" :key="text" class="note card warning">
        {{ text }}
        <button type="button" class="link" @click="announcer.dismiss(text)">Dismiss</button>
      </p>
      <p v-if="announcer.note" class="note card passing">{{ announcer.note }}</p>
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
  width: max-content;
  max-width: 560px;
  translate: -50%;
  pointer-events: none;
}
/* `LostNotice` moves each screen down by this much */
.under-notice {
  top: 154px;
}
/* Where nothing is written at the foot of the page, they cover less there */
.notes.low {
  top: auto;
  bottom: var(--space-5);
}
.note {
  padding: var(--space-2) var(--space-4);
  overflow-wrap: anywhere;
}
/* In reverse, so that it is not read as part of what it covers */
.passing {
  border-color: var(--ink);
  background: var(--ink);
  color: var(--page);
}
.warning {
  display: flex;
  align-items: baseline;
  gap: var(--space-3);
  border-color: var(--red);
  background: var(--red-wash);
}
.link {
  flex: none;
  pointer-events: auto;
}
</style>
