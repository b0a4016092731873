<script setup lang="ts">
import { useActions } from '@renderer/components/entries/actions'
import { useMoment } from '@renderer/host/table'

/** For a form that moves the story on and leaves a fight running. */
const actions = useActions()
const { table, readOnly } = useMoment()
</script>

<template>
  <p v-if="table?.fight && !readOnly" class="row">
    A fight is still on, and this will not end it.
    <button type="button" class="link" @click="actions.perform({ type: 'fight.end', fight: table.fight.id })">
      End the fight
    </button>
  </p>
</template>

<style scoped>
p {
  margin-top: var(--space-2);
}
</style>
