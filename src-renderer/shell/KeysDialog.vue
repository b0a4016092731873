<script setup lang="ts">
import ModalDialog from '../parts/ModalDialog.vue'

const emit = defineEmits<{ close: [] }>()

const control = navigator.platform.startsWith('Mac') ? '⌘' : 'Ctrl'
const keys = [
  ['Record what the composer holds', 'Enter'],
  ['Undo this window’s newest entry', `${control} Z`],
  ['Take back that undo', `${control} Shift Z`],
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
