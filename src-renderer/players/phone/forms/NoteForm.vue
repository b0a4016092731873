<script setup lang="ts">
import type { Draft } from '@renderer/forms/draft'
import WriteButton from '../WriteButton.vue'
import FormFrame from './FormFrame.vue'

const draft = defineModel<Draft<'note.add'>>({ required: true })
const emit = defineEmits<{ send: [] }>()
</script>

<template>
  <FormFrame :cautions="['The whole table can read it.']">
    <textarea v-model="draft.text" class="field" aria-label="Text" rows="3" />
    <template #foot>
      <WriteButton class="primary" :disabled="!draft.text?.trim()" @click="emit('send')"
        >Write it</WriteButton
      >
    </template>
  </FormFrame>
</template>
