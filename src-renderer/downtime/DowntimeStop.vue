<script setup lang="ts">
import { nextTick, onMounted, ref, useTemplateRef } from 'vue'
import type { Appointment } from '@shared/table/docket'
import type { TableView } from '@shared/table/reads'
import CallForm from '../forms/CallForm.vue'
import { draftFor } from '../forms/registry'
import { useSending } from '../forms/sending'
import type { Draft } from '../forms/form'
import RefusalNote from '../forms/RefusalNote.vue'

const { stop, table } = defineProps<{ stop: Appointment; table: TableView }>()
const emit = defineEmits<{ done: [settled: boolean] }>()

const root = useTemplateRef('root')
const formed = stop.actions.find(({ form }) => form)
const draft = ref(formed && draftFor(table, formed.call))
const pressed = ref<Draft>()
const form = useSending(draft, () => emit('done', true))
const button = useSending(pressed, () => emit('done', true))

async function press(call: Draft): Promise<void> {
  pressed.value = call
  await nextTick()
  await button.submit()
}

onMounted(() =>
  (root.value?.querySelector<HTMLElement>('[data-first]') ?? root.value?.querySelector('button'))?.focus(),
)
</script>

<template>
  <section ref="root" class="stop card" :aria-label="stop.title" :data-game="stop.game">
    <h3>{{ stop.title }}</h3>
    <small>{{ stop.detail }}</small>
    <CallForm
      v-if="draft"
      v-model="draft"
      :problem="form.problem.value"
      @submit="form.submit"
      @allow="form.allow"
    />
    <p class="row">
      <button
        v-for="{ label, call } in stop.actions.filter((action) => !action.form)"
        :key="label"
        type="button"
        class="button"
        @click="press(call)"
      >
        {{ label }}
      </button>
      <button type="button" class="link push" @click="emit('done', false)">Leave it owed</button>
    </p>
    <RefusalNote v-if="button.problem.value" :problem="button.problem.value" @allow="button.allow" />
  </section>
</template>

<style scoped>
.stop {
  margin-top: var(--space-4);
  padding: var(--space-3) var(--space-4);
}
h3 {
  font-size: var(--text-name);
}
form,
.row {
  margin-top: var(--space-3);
}
</style>
