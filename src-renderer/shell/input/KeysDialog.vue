<script setup lang="ts">
import ModalDialog from '@renderer/components/layout/ModalDialog.vue'
import { controlKey } from './control-key'

const emit = defineEmits<{ close: [] }>()

const keys = [
  ['Find or do anything, or type a one-line entry', `${controlKey} K`],
  ['Complete a one-line entry', 'Tab'],
  ['Go to the composer', `${controlKey} E`],
  ['Go to the dice', `${controlKey} D`],
  ['Type dice from outside any field', '0 to 9'],
  ['Record what the composer holds', 'Enter'],
  ['Next turn in a fight', `N, or ${controlKey} G`],
  ['See as the players do', `${controlKey} P`],
  ['Undo this window’s newest entry', `${controlKey} Z`],
  ['Take back that undo', `${controlKey} Shift Z`],
  ['Leave a dialog, or stop following an open roll', 'Esc'],
  ['Set a row of dots', '0 to 9, or the arrows'],
  ['This list', '?'],
]
</script>

<template>
  <ModalDialog title="Keys" :width="480" @close="emit('close')">
    <ul class="sum">
      <li v-for="[does, key] in keys" :key>
        <span>{{ does }}</span> <kbd>{{ key }}</kbd>
      </li>
    </ul>
  </ModalDialog>
</template>

<style scoped>
.sum {
  font-size: var(--text-body);
  line-height: 28px;
}
</style>
