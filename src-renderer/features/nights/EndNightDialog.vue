<script setup lang="ts">
import { computed, ref } from 'vue'
import type { CommandCall } from '@shared/contract'
import { listed } from '@shared/ledger/wording/words'
import { useActions } from '@renderer/components/entries/actions'
import { nameOptions } from '@renderer/drafts/fields'
import { useKept } from '@renderer/forms/kept'
import CheckList from '@renderer/components/fields/CheckList.vue'
import ModalDialog from '@renderer/components/layout/ModalDialog.vue'
import NumberStepper from '@renderer/components/fields/NumberStepper.vue'
import { useTable } from '@renderer/host/table'
import FightStillOn from '../fights/FightStillOn.vue'
import LooseEnds from './LooseEnds.vue'
import NightKeepsakes from './NightKeepsakes.vue'
import { partyIn, presentIn } from './party'

const emit = defineEmits<{ close: [] }>()

const actions = useActions()
const table = useTable()
const night = table.view?.night
/** A night that is ended a second time, after an undo, may have had its XP already. */
const hasHadXp = (id: string): boolean => table.view?.night?.awarded.includes(id) ?? false
const party = computed(() => partyIn(table.view))
const awarded = computed(() => party.value.filter(({ id }) => hasHadXp(id)).map(({ name }) => name))
const unawarded = computed(() => party.value.filter(({ id }) => !hasHadXp(id)))
const ticked = useKept<string[] | undefined>(`who earns XP for ${night?.id}`, () => undefined)
const characters = computed({
  get: () => (ticked.value ?? presentIn(table.view)).filter((id) => !hasHadXp(id)),
  set: (ids) => (ticked.value = ids),
})
const amount = useKept<number | undefined>(`the XP for ${night?.id}`, () => undefined)
const trouble = ref<string>()
const opening = useKept('the night’s opening words', () => '')
/** The entry that ended the night. */
const ended = ref<number>()
const busy = ref(false)

/** Gives the new entry's number, unless it was refused. */
async function write(call: CommandCall): Promise<number | undefined> {
  const reply = await actions.write(call)
  trouble.value = reply.ok ? undefined : reply.error.message
  return reply.ok ? reply.entry : undefined
}

/** The award goes first, so that the seal covers it. */
async function end(): Promise<void> {
  busy.value = true
  if (awarded.value.length > 0 && characters.value.length === 0) amount.value = undefined
  if (amount.value !== undefined) {
    const award = {
      characters: characters.value,
      amount: amount.value,
      reason: `Game night ${night?.number}`,
    }
    if (await write({ type: 'xp.award', ...award, forNight: true })) amount.value = undefined
  }
  if (night && amount.value === undefined)
    ended.value = await write({ type: 'night.end', night: night.id, note: opening.value.trim() || undefined })
  if (ended.value) opening.value = ''
  busy.value = false
}
</script>

<template>
  <ModalDialog
    :kicker="night?.title"
    :title="ended ? `Game night ${night?.number} has ended` : `End game night ${night?.number}`"
    :width="680"
    @close="emit('close')"
  >
    <form v-if="table.view" class="form-rows" @submit.prevent="ended ? emit('close') : end()">
      <NightKeepsakes v-if="night && ended" :night="night.id" :entry="ended" />
      <template v-else>
        <div v-if="awarded.length > 0" class="form-row">
          <span>XP given</span>
          <p>{{ listed(awarded) }} already had this night’s XP.</p>
        </div>
        <div v-if="unawarded.length > 0" class="form-row">
          <span aria-hidden="true">XP each</span>
          <NumberStepper v-model="amount" label="XP each" placeholder="later" />
        </div>
        <div v-if="unawarded.length > 0" class="form-row">
          <span aria-hidden="true">To</span>
          <CheckList v-model="characters" label="To" :options="nameOptions(unawarded)" />
        </div>
        <label class="form-row">
          <span>The recap opens</span>
          <textarea
            v-model="opening"
            class="field"
            rows="2"
            placeholder="Your own words, for the players, if you like"
          />
        </label>
        <FightStillOn />
      </template>
      <LooseEnds class="left-over" :pending="table.view.pending" />
      <p v-if="trouble" class="red" role="alert">{{ trouble }}</p>
      <p class="row">
        <button
          type="submit"
          class="button primary large push"
          :aria-disabled="busy"
          @click="busy && $event.preventDefault()"
        >
          {{ ended ? 'Done' : 'End the night' }}
        </button>
      </p>
    </form>
  </ModalDialog>
</template>

<style scoped>
.left-over {
  margin-top: var(--space-2);
  padding-top: var(--space-4);
  border-top: 1px solid var(--rule-strong);
}
</style>
