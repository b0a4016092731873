<script setup lang="ts">
import { computed } from 'vue'
import type { DraftType } from '@renderer/drafts/definition'
import type { Draft } from '@renderer/drafts/draft'
import { shownRows } from '@renderer/drafts/fields'
import { table } from '../../link/table'
import WriteButton from '../WriteButton.vue'
import FieldTiles from './FieldTiles.vue'
import FormFrame from './FormFrame.vue'

/** Draws any draft that is only a list of fields. */
const draft = defineModel<Draft>({ required: true })
const { form } = defineProps<{ form: DraftType }>()
const emit = defineEmits<{ send: [] }>()

const scope = computed(() => table.value && { table: table.value, draft: draft.value })
const rows = computed(() => shownRows(form.fields, scope.value))
const cautions = computed(() => {
  const { heading, items = [] } = (scope.value && form.notice?.(scope.value)) ?? {}
  return [scope.value && form.query?.(scope.value), items.length > 0 && `${heading}:`, ...items]
})
</script>

<template>
  <FormFrame :cautions>
    <FieldTiles v-model="draft" :rows />
    <template #foot>
      <WriteButton class="primary" @click="emit('send')">{{ form.submit }}</WriteButton>
    </template>
  </FormFrame>
</template>
