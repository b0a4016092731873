<script setup lang="ts">
import { pick } from 'es-toolkit'
import { computed } from 'vue'
import type { Draft } from '@renderer/drafts/draft'
import { gameOptions, gamesInUse, gameUi } from '@renderer/games/registry'
import ChoiceButtons from '@renderer/components/fields/ChoiceButtons.vue'
import NumberStepper from '@renderer/components/fields/NumberStepper.vue'
import StoryField from '@renderer/components/fields/StoryField.vue'
import { useTable } from '@renderer/host/table'
import PlayerRow from './PlayerRow.vue'
import RoleTicks from '../RoleTicks.vue'
import TraitDetails from './TraitDetails.vue'

/** The command takes any game's sheet. These parts are on them all. */
const draft = defineModel<
  Draft<'character.create', 'game' | 'sheet'> & {
    sheet: { player?: string; companionOf?: string; xp?: number }
  }
>({ required: true })
defineProps<{ correcting?: boolean }>()

const table = useTable()
const choices = computed(() => gameOptions(gamesInUse(table.view)))

function changeGame(game: string | undefined): void {
  if (!game) return
  draft.value.game = game
  const kept = pick(draft.value.sheet, ['player', 'companionOf'])
  draft.value.sheet = { ...gameUi(game)?.newSheet(kept.companionOf !== undefined), ...kept }
}
</script>

<template>
  <div class="form-rows">
    <div class="intent" data-fields="name game">
      <StoryField v-model="draft.name" class="name" label="Name" placeholder="Name" />
      <ChoiceButtons
        v-if="choices.length > 1"
        label="Game"
        :options="choices"
        :model-value="draft.game"
        @update:model-value="changeGame"
      />
    </div>
    <PlayerRow v-model="draft.sheet.player" v-model:keeper="draft.sheet.companionOf" />
    <component :is="gameUi(draft.game)?.SheetFields" v-model="draft.sheet" opening />
    <TraitDetails v-model="draft.sheet" :game="draft.game" />
    <div class="form-row" data-fields="xp">
      <span aria-hidden="true">Unspent XP</span>
      <NumberStepper v-model="draft.sheet.xp" label="Unspent XP" placeholder="0" />
    </div>
    <div class="throw">
      <RoleTicks :ticked="draft" @change="Object.assign(draft, $event)" />
      <slot name="submit" />
    </div>
  </div>
</template>
