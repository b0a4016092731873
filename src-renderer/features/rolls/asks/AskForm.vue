<script setup lang="ts">
import { isEqual } from 'es-toolkit'
import { computed } from 'vue'
import type { RollKind } from '@shared/table/base/rolls/roll-fields'
import CheckList from '@renderer/components/fields/CheckList.vue'
import ChoiceButtons from '@renderer/components/fields/ChoiceButtons.vue'
import TextField from '@renderer/components/fields/TextField.vue'
import type { Draft } from '@renderer/drafts/draft'
import { nameOptions } from '@renderer/drafts/fields'
import { gameOptions, rollingGames } from '@renderer/games/registry'
import { useMoment } from '@renderer/host/table'
import { characterOf, everyoneAt } from '@renderer/components/characters/lookup'
import { blankAsk, traitSheetOf } from '../drafts'
import RollTerms from '../RollTerms.vue'
import TraitSum from '../TraitSum.vue'

const draft = defineModel<Draft<'roll.ask', 'game' | 'characters'>>({ required: true })
defineProps<{ correcting?: boolean }>()

const { table } = useMoment()
const askable = computed(() =>
  everyoneAt(table.value)
    .filter(
      ({ id, game, retired }) =>
        draft.value.characters.includes(id) || (game === draft.value.game && !retired),
    )
    .toSorted((one, other) => Number(one.npc) - Number(other.npc)),
)

function changeGame(name: string | undefined): void {
  if (table.value) Object.assign(draft.value, blankAsk(table.value, name), { kind: undefined })
}

/** With no traits, each soaks with her usual dice. So Soak drops the traits that the form began with, but not chosen ones. */
function setKind(kind: RollKind | undefined): void {
  const { game, traits } = draft.value
  const first = table.value && blankAsk(table.value, game).traits
  if (!traits || isEqual(traits, first)) draft.value.traits = kind === 'soak' ? undefined : first
  draft.value.kind = kind
}
</script>

<template>
  <div class="form-rows">
    <div class="intent" data-fields="traits kind difficulty">
      <TraitSum
        v-model="draft.traits"
        :game="draft.game"
        :sheets="[{}, ...askable.map(({ id }) => traitSheetOf(characterOf(table, id)))]"
        :none="draft.kind === 'soak' ? 'usual soak' : undefined"
      />
      <RollTerms
        v-model:difficulty="draft.difficulty"
        :kind="draft.kind"
        :game="draft.game"
        @update:kind="setKind"
      />
    </div>
    <div v-if="rollingGames(table).length > 1" class="form-row" data-fields="game">
      <span aria-hidden="true">Game</span>
      <ChoiceButtons
        label="Game"
        :model-value="draft.game"
        :options="gameOptions(rollingGames(table))"
        @update:model-value="changeGame"
      />
    </div>
    <div class="form-row" data-fields="characters">
      <span aria-hidden="true">Who rolls</span>
      <CheckList v-model="draft.characters" label="Who rolls" :options="nameOptions(askable)" />
    </div>
    <div class="form-row" data-fields="label">
      <span aria-hidden="true">What for</span>
      <TextField v-model="draft.label" aria-label="What for" placeholder="if you like" />
    </div>
    <div class="throw"><slot name="submit" /></div>
  </div>
</template>
