<script setup lang="ts">
import { ref } from 'vue'
import type { TableView } from '@shared/table/reads/table-reads'
import type { OpenForm } from '../components/entries/actions'
import ModalDialog from '../components/layout/ModalDialog.vue'
import CallForm from './CallForm.vue'
import { textIn } from './draft'
import { draftFor, formOf } from './registry'
import { useSending } from './sending'

const { opened, table } = defineProps<{ opened: OpenForm; table: TableView }>()
const emit = defineEmits<{ close: [] }>()

const form = formOf(opened.call.type)
const draft = ref(draftFor(table, opened.call))
const { problem, submit, allow } = useSending(draft, () => emit('close'))
problem.value = opened.problem
</script>

<template>
  <ModalDialog :title="form.label" :width="form.width" :game="form.game" @close="emit('close')">
    <CallForm
      v-model="draft"
      :problem
      :ask-who="!!form.who && !form.nobody && !textIn(opened.call, form.who)"
      @submit="submit"
      @allow="allow"
    />
  </ModalDialog>
</template>
