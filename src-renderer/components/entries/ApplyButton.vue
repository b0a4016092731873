<script setup lang="ts">
import { computed } from 'vue'
import { useMoment } from '@renderer/host/table'
import { useActions } from './actions'

/** Sits on the row of a cast or a damage roll for as long as its damage is owed. */
const { from } = defineProps<{ from: string }>()

const actions = useActions()
const { table, readOnly } = useMoment()
const action = computed(() =>
  table.value?.pending
    .flatMap((item) => item.actions)
    .find(({ call }) => call.type === 'health.harm' && call.from === from),
)
</script>

<template>
  <button v-if="action && !readOnly" type="button" class="button" @click.stop="actions.act(action)">
    {{ action.label }}
  </button>
</template>

<style scoped>
.button {
  height: 26px;
  margin-right: var(--space-3);
  border-color: var(--accent);
  color: var(--accent);
}
/* A narrow ledger needs the room for its sentence, and Owed has the same button */
@container (max-width: 640px) {
  .button {
    display: none;
  }
}
</style>
