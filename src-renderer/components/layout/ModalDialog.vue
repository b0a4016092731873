<script setup lang="ts">
import { DialogClose, DialogContent, DialogOverlay, DialogPortal, DialogRoot, DialogTitle } from 'reka-ui'
import { firstField } from '@renderer/shell/input/focus'

/** It is open for as long as it is mounted. With `bare`, the content draws its own headings and padding. */
const { width = 560 } = defineProps<{
  title: string
  kicker?: string
  width?: number
  bare?: boolean
  game?: string
}>()
const emit = defineEmits<{ close: [] }>()

/** The first field, rather than the first button. */
function focusFirst(event: Event): void {
  const field = firstField(event.target as HTMLElement)
  if (!field) return
  event.preventDefault()
  field.focus()
}
</script>

<template>
  <DialogRoot open @update:open="emit('close')">
    <DialogPortal>
      <DialogOverlay class="modal-scrim">
        <DialogContent
          class="modal"
          :class="{ bare }"
          :style="{ width: `${width}px` }"
          :data-game="game"
          :aria-describedby="undefined"
          @open-auto-focus="focusFirst"
          @pointer-down-outside.prevent
        >
          <div class="modal-head" :class="{ unseen: bare }">
            <p v-if="kicker" class="label">{{ kicker }}</p>
            <DialogTitle>{{ title }}</DialogTitle>
          </div>
          <slot />
          <DialogClose class="modal-close">Close <kbd>Esc</kbd></DialogClose>
        </DialogContent>
      </DialogOverlay>
    </DialogPortal>
  </DialogRoot>
</template>

<style>
/* The scrim takes every click. The library's own way, on the body, restyles the whole page at each opening and closing. */
body {
  pointer-events: auto !important;
}
.modal-scrim {
  position: fixed;
  z-index: 10;
  inset: 0;
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  place-items: center;
  padding: var(--space-5);
  background: var(--scrim);
}
.modal {
  position: relative;
  max-width: 100%;
  max-height: 100%;
  padding: 26px 32px 28px;
  overflow: hidden auto;
  border-radius: 10px;
  outline: 0;
  background: var(--leaf);
  box-shadow: 0 24px 80px #0007;
  overflow-wrap: anywhere;
}
.modal.bare {
  display: grid;
  grid-template-rows: minmax(0, 1fr);
  padding: 0;
}
.modal-head {
  margin: 0 70px 18px 0;
}
.modal-head h2 {
  font-size: var(--text-title);
}
.modal-close {
  position: absolute;
  top: 26px;
  right: 32px;
  color: var(--ink-soft);
  font-size: var(--text-small);
  font-weight: 600;
}
.modal-close kbd {
  margin-left: 4px;
  font-weight: 400;
}
</style>
