<script setup lang="ts">
import { ref } from 'vue'
import type { CommandCall } from '@shared/contract'
import { useActions } from '@renderer/components/entries/actions'
import { ask } from '@renderer/host/calls'
import CheckList from '@renderer/components/fields/CheckList.vue'
import ModalDialog from '@renderer/components/layout/ModalDialog.vue'
import NumberStepper from '@renderer/components/fields/NumberStepper.vue'
import { useTable } from '@renderer/host/table'
import LooseEnds from './LooseEnds.vue'
import { partyIn, presentIn } from './party'

const emit = defineEmits<{ close: [] }>()

const actions = useActions()
const table = useTable()
const night = table.view?.night
const characters = ref(table.view ? presentIn(table.view) : [])
const amount = ref<number>()
const trouble = ref<string>()
const seal = ref<string>()
const busy = ref(false)

async function write(call: CommandCall): Promise<boolean> {
  const reply = await actions.write(call)
  trouble.value = reply.ok ? undefined : reply.error.message
  return reply.ok
}

/** The award goes first, so that the seal covers it. */
async function end(): Promise<void> {
  busy.value = true
  if (amount.value !== undefined) {
    const award = {
      characters: characters.value,
      amount: amount.value,
      reason: `Game night ${night?.number}`,
    }
    if (await write({ type: 'xp.award', ...award, forNight: true })) amount.value = undefined
  }
  if (night && amount.value === undefined && (await write({ type: 'night.end', night: night.id }))) {
    const reply = await ask('table.show', {})
    seal.value = reply.ok ? reply.view.seal : undefined
  }
  busy.value = false
}
</script>

<template>
  <ModalDialog
    :kicker="night?.title"
    :title="seal ? `Game night ${night?.number} has ended` : `End game night ${night?.number}`"
    :width="680"
    @close="emit('close')"
  >
    <form v-if="table.view" class="form-rows" @submit.prevent="seal ? emit('close') : end()">
      <div v-if="seal" class="sealed" role="status">
        <p class="label">Tonight’s seal</p>
        <p class="figure">{{ seal }}</p>
        <small
          >Have a player note it. The chain shows damage and casual edits; only a seal kept elsewhere shows a
          rewritten or shortened log.</small
        >
      </div>
      <template v-else>
        <div class="form-row">
          <span aria-hidden="true">XP each</span>
          <NumberStepper v-model="amount" label="XP each" placeholder="later" />
        </div>
        <div class="form-row">
          <span aria-hidden="true">To</span>
          <CheckList
            v-model="characters"
            label="To"
            :options="partyIn(table.view).map(({ id, name }) => [id, name] as const)"
          />
        </div>
      </template>
      <LooseEnds class="left-over" :pending="table.view.docket" />
      <p v-if="trouble" class="red" role="alert">{{ trouble }}</p>
      <p class="row">
        <button
          type="submit"
          class="button primary large push"
          :aria-disabled="busy"
          @click="busy && $event.preventDefault()"
        >
          {{ seal ? 'Done' : 'End the night' }}
        </button>
      </p>
    </form>
  </ModalDialog>
</template>

<style scoped>
.sealed {
  display: grid;
  gap: 6px;
  padding: var(--space-4);
  border-radius: var(--radius-large);
  background: var(--accent-wash);
}
.figure {
  user-select: all;
}
.left-over {
  margin-top: var(--space-2);
  padding-top: var(--space-4);
  border-top: 1px solid var(--rule-strong);
}
</style>
