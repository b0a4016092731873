<script setup lang="ts">
import { computed, ref } from 'vue'
import { percent } from '@shared/ledger/wording/words'
import { rollSavedAs, withSavedRoll } from '@shared/table/base/rolls/roll-terms'
import type { SavingSheet } from '@shared/table/base/rolls/saved-rolls'
import ReckonedFigure from '@renderer/components/figures/ReckonedFigure.vue'
import type { Draft } from '@renderer/drafts/draft'
import { seatGame } from '@renderer/games/seat-registry'
import type { CharacterView } from '@shared/table/base/characters/character-view'
import NumberTile from '@renderer/players/controls/NumberTile.vue'
import { useRead } from '@renderer/drafts/reads'
import { usePlay } from '@renderer/players/phone/play'
import { table } from '@renderer/players/link/table'
import WriteButton from '@renderer/players/phone/WriteButton.vue'
import FormFrame from '@renderer/players/phone/forms/FormFrame.vue'
import SumFigure from '@renderer/components/figures/SumFigure.vue'
import ThrowPad from '@renderer/players/phone/forms/ThrowPad.vue'
import { usualPool } from '../drafts'
import MissingTraits from './MissingTraits.vue'
import TraitTiles from './TraitTiles.vue'

const draft = defineModel<Draft<'dice.roll'>>({ required: true })
const { character } = defineProps<{ character: CharacterView<SavingSheet> }>()
const emit = defineEmits<{ send: [] }>()

const { may, opened, perform } = usePlay()
const game = computed(() => seatGame(character.game))
const { view: forecast, problem } = useRead('roll.plan', () => draft.value)
const name = ref(draft.value.label ?? '')
const saved = computed(() => rollSavedAs(character.sheet, name.value))

function edit(sheet: Record<string, unknown>): void {
  perform({ type: 'character.edit', character: character.id, sheet })
}

const canBeTask = computed(() => {
  const { traits, asked, against, kind = 'action' } = draft.value
  return traits !== undefined && !asked && !against && kind === 'action'
})

function beginTask(): void {
  const { traits, difficulty, label = forecast.value?.wording } = draft.value
  opened.value = { type: 'task.begin', character: character.id, traits, difficulty, label }
}

function save(): void {
  edit({ rolls: withSavedRoll(character.sheet, name.value, draft.value, table.value?.rollDefaults ?? []) })
}
</script>

<template>
  <FormFrame :cautions="[problem?.message, ...(forecast?.objections ?? [])]">
    <h3 v-if="draft.label || forecast?.wording">{{ draft.label ?? forecast?.wording }}</h3>
    <div v-if="draft.against" class="tiles">
      <TraitTiles
        :model-value="draft.traits"
        :character
        none="A bare pool"
        @update:model-value="Object.assign(draft, { traits: $event, pool: $event ? undefined : usualPool })"
      />
    </div>
    <MissingTraits :character :forecast />
    <component :is="game?.RollOptions" :model-value="draft" :forecast>
      <NumberTile v-if="draft.pool !== undefined" v-model="draft.pool" label="Pool" :from="1" :to="30" />
      <NumberTile v-else v-model="draft.bonusDice" label="More dice" :from="-5" :to="20" />
    </component>
    <div class="reckoning">
      <SumFigure label="Dice" :terms="forecast?.pool" />
      <ReckonedFigure label="To succeed" :figure="forecast?.odds && percent(forecast.odds.success)">
        <ul v-if="forecast?.odds" class="sum">
          <li v-for="[term, value] in forecast.difficulty" :key="term">
            <span class="clip">{{ term }}</span> <b>{{ value }}</b>
          </li>
          <li>
            <span>Botch</span> <b class="red">{{ percent(forecast.odds.botch) }}</b>
          </li>
        </ul>
      </ReckonedFigure>
    </div>
    <button v-if="canBeTask" type="button" class="link" @click="beginTask">Make it a task</button>
    <details v-if="may.edit && !draft.asked">
      <summary class="link">{{ saved ? 'Saved on your sheet' : 'Save this roll' }}</summary>
      <p class="row">
        <input v-model.trim="name" class="field" aria-label="Its name" placeholder="Its name" />
        <WriteButton :disabled="!name" @click="save">Save</WriteButton>
        <WriteButton
          v-if="saved"
          @click="edit({ rolls: character.sheet.rolls?.filter((roll) => roll !== saved) })"
          >Forget</WriteButton
        >
      </p>
    </details>
    <template #foot>
      <ThrowPad
        :model-value="draft"
        :pool="forecast?.dice"
        :so-far="forecast"
        :totals="game?.totals"
        @send="emit('send')"
      />
    </template>
  </FormFrame>
</template>

<style scoped>
h3 {
  font-size: 20px;
  font-weight: 500;
  overflow-wrap: anywhere;
}
</style>
