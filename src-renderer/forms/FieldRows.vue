<script setup lang="ts">
import { get, set } from 'es-toolkit/compat'
import { computed } from 'vue'
import { useMoment } from '../host/table'
import FieldControl from './FieldControl.vue'
import type { Draft } from './draft'
import type { AnyField } from './form'

const draft = defineModel<Draft>({ required: true })
const { fields } = defineProps<{ fields: AnyField[] }>()

const { table } = useMoment()
const scope = computed(() => table.value && { table: table.value, draft: draft.value })
const shown = computed(() => fields.filter((field) => scope.value && (field.when?.(scope.value) ?? true)))
</script>

<template>
  <div v-if="scope" class="form-rows">
    <div
      v-for="field in shown"
      :key="field.key"
      class="form-row"
      :data-fields="`${field.key} ${field.key.split('.').at(-1)}`"
    >
      <span aria-hidden="true">{{ field.label }}</span>
      <FieldControl
        :field
        :scope
        :model-value="get(draft, field.key)"
        @update:model-value="set(draft, field.key, $event)"
      />
      <small v-if="field.hint || field.result">{{ field.result?.(scope) ?? field.hint }}</small>
    </div>
  </div>
</template>
