<script setup lang="ts">
import { nextTick, ref, useTemplateRef, watch } from 'vue'
import { listed } from '@shared/ledger/wording/words'
import { rollSavedAs, withSavedRoll } from '@shared/table/base/rolls/roll-terms'
import type { SavingSheet } from '@shared/table/base/rolls/saved-rolls'
import ThrowField from '@renderer/components/dice/ThrowField.vue'
import { useActions } from '@renderer/components/entries/actions'
import LedgerEntry from '@renderer/components/entries/LedgerEntry.vue'
import NumberStepper from '@renderer/components/fields/NumberStepper.vue'
import EnterButton from '@renderer/components/layout/EnterButton.vue'
import RefusalNote from '@renderer/forms/RefusalNote.vue'
import { useSending } from '@renderer/drafts/sending'
import { useMoment } from '@renderer/host/table'
import { useRead } from '@renderer/drafts/reads'
import { diceInHand } from '@renderer/shell/input/focus'
import { defaultsOf, type RollDraft } from '@renderer/features/rolls/drafts'
import type { CharacterView } from '@shared/table/base/characters/character-view'
import MissingTraits from '@renderer/features/rolls/MissingTraits.vue'
import PoolSum from '@renderer/features/rolls/PoolSum.vue'

/** Rolls the traits that are picked on a sheet, and then shows how they fell. */
const roll = defineModel<RollDraft | undefined>({ required: true })
const { character } = defineProps<{ character: CharacterView<SavingSheet> }>()

const actions = useActions()
const { table } = useMoment()
const made = ref<number>()
const unfolded = ref(false)
const saveAs = ref<string>()
const nameField = useTemplateRef('nameField')

const { view: plan } = useRead('roll.plan', () => roll.value)
const { view: result } = useRead('entry.show', () => (made.value ? { entry: made.value } : undefined))
const { problem, submit, allow } = useSending(
  roll,
  ({ entry }) => ([made.value, roll.value] = [entry, undefined]),
)

watch(
  () => roll.value?.traits,
  () => (saveAs.value = undefined),
)

async function askName(): Promise<void> {
  saveAs.value = plan.value?.wording ?? ''
  await nextTick()
  nameField.value?.select()
}

async function save(): Promise<void> {
  const name = saveAs.value?.trim()
  if (!name || !roll.value) return
  if (rollSavedAs(character.sheet, name)) {
    problem.value = { code: 'input', message: `A roll is already saved as “${name}”.` }
    return
  }
  const sheet = { rolls: withSavedRoll(character.sheet, name, roll.value, table.value?.rollDefaults ?? []) }
  const reply = await actions.write({ type: 'character.edit', character: character.id, sheet })
  problem.value = reply.ok ? undefined : reply.error
  if (!reply.ok) return
  saveAs.value = undefined
  diceInHand()?.focus()
}

function openForm(): void {
  if (roll.value) actions.compose(roll.value)
  roll.value = undefined
}
</script>

<template>
  <form
    v-if="roll"
    class="composer card bar unprinted"
    aria-label="Roll the picked traits"
    @submit.prevent="submit()"
    @keydown.esc="roll = undefined"
  >
    <div class="row wrap">
      <input
        v-if="saveAs !== undefined"
        ref="nameField"
        v-model="saveAs"
        class="field story name"
        aria-label="Save this roll as"
        @keydown.enter.prevent="save"
      />
      <h3 v-else class="clip">{{ roll.label ?? plan?.wording }}</h3>
      <PoolSum :forecast="plan" :kind="roll.kind" />
      <span class="push" />
      <button v-if="saveAs !== undefined" type="button" class="button" @click="save">Save it</button>
      <button v-else-if="!roll.label" type="button" class="link" @click="askName">Save</button>
      <button type="button" class="link" @click="openForm">More…</button>
    </div>
    <MissingTraits v-if="plan?.missing.length" :character :forecast="plan" />
    <div class="row wrap">
      <span class="option">
        at
        <NumberStepper
          v-model="roll.difficulty"
          label="Difficulty"
          :max="100"
          :placeholder="`${defaultsOf(table, character.game)?.difficulty}`"
        />
      </span>
      <label v-if="plan?.specialties.length" class="option clip">
        <input v-model="roll.specialty" type="checkbox" aria-label="Specialty" />
        {{ listed(plan.specialties) }}
      </label>
      <label class="option"><input v-model="roll.willpower" type="checkbox" /> Willpower</label>
      <div class="row wrap dice-and-button">
        <ThrowField v-model="roll" way="faces" :pool="plan?.odds && plan.dice" :so-far="plan" />
        <EnterButton>Roll</EnterButton>
      </div>
    </div>
    <RefusalNote v-if="problem" :key="problem.message" :problem @allow="allow" />
  </form>
  <ol v-else-if="result" class="card bar result unprinted" aria-label="The last roll">
    <LedgerEntry :line="result.line" :unfolded @toggle="unfolded = !unfolded" />
  </ol>
  <small v-else class="hint unprinted">Click one or two traits to roll them.</small>
</template>

<style scoped>
.bar {
  display: grid;
  flex: none;
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;
  margin: 0 calc(var(--margin) - 12px) var(--space-3);
  padding: 9px var(--space-3);
}
.result {
  max-height: 50vh;
  padding: 0;
  overflow: hidden auto;
}
.row {
  gap: var(--space-1) var(--space-3);
}
.dice-and-button {
  flex: 1 1 330px;
  min-width: 0;
}
h3 {
  font-size: 19px;
}
.name {
  height: 24px;
}
.bar .pool-sum {
  flex: 0 1 auto;
}
.hint {
  padding: var(--space-2) var(--margin);
  border-top: 1px solid var(--rule);
}
</style>
