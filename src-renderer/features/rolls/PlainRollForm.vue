<script setup lang="ts">
import { isNotNil, pickBy } from 'es-toolkit'
import { computed, nextTick, useTemplateRef, watch } from 'vue'
import { total } from '@shared/ledger/model/sum'
import type { RollKind } from '@shared/table/base/rolls/roll-fields'
import { termsOf } from '@shared/table/base/rolls/roll-terms'
import type { HarmForecast } from '@shared/table/features/health/health-reads'
import { characterOf } from '@renderer/components/characters/lookup'
import ChoiceButtons from '@renderer/components/fields/ChoiceButtons.vue'
import NumberStepper from '@renderer/components/fields/NumberStepper.vue'
import TextField from '@renderer/components/fields/TextField.vue'
import type { Draft } from '@renderer/drafts/draft'
import { useRollPlan } from '@renderer/drafts/roll-options'
import { gameOptions, gameUi, rollingGames } from '@renderer/games/registry'
import { useSource } from '@renderer/drafts/reads'
import { useMoment } from '@renderer/host/table'
import { countedPool, inGame, isOnePool, traitSheetOf, usualPool, type RollDraft } from './drafts'
import MissingTraits from './MissingTraits.vue'
import OpposedRoll from './opposition/OpposedRoll.vue'
import PlainThrow from './PlainThrow.vue'
import PoolSum from './PoolSum.vue'
import RollTerms from './RollTerms.vue'
import ReadyRolls from './ReadyRolls.vue'
import SaveRoll from './SaveRoll.vue'
import TraitSum from './TraitSum.vue'

const draft = defineModel<RollDraft>({ required: true })
const { correcting } = defineProps<{ correcting?: boolean }>()

const root = useTemplateRef('root')
const { table } = useMoment()
const roller = computed(() => characterOf(table.value, draft.value.character))
const game = computed(() => gameUi(draft.value.game ?? roller.value?.game))
const hasSheet = computed(() => roller.value !== undefined && roller.value.game === game.value?.name)

const { view: forecast } = useRollPlan(
  'roll.plan',
  () => {
    const { game, character, asked, dice, rerolled } = draft.value
    return {
      ...termsOf(draft.value, table.value?.rollDefaults ?? []),
      game,
      character,
      asked,
      dice,
      rerolled,
    }
  },
  draft,
)
const pool = computed(() => (forecast.value?.odds ? forecast.value.dice : undefined))

/** Until somebody has said how many dice there are, the typed faces say it. */
let poolIsOpen =
  !correcting &&
  !draft.value.label &&
  [usualPool, countedPool(table.value, draft.value)].includes(draft.value.pool)
watch(
  () => draft.value.dice,
  () => {
    const added = total(forecast.value?.pool.slice(1) ?? [])
    if (poolIsOpen) draft.value.pool = countedPool(table.value, draft.value, added)
  },
  { flush: 'sync' },
)

function setPool(dice: number | undefined): void {
  poolIsOpen = false
  draft.value.pool = dice
}

function setTraits(traits: string[] | undefined): void {
  const isSaved = roller.value?.savedRolls.some(({ name }) => name === draft.value.label)
  if (isSaved && !correcting) draft.value.label = undefined
  Object.assign(draft.value, { traits, pool: traits ? undefined : pool.value || usualPool })
}

const source = useSource()

/** Soak takes her usual soak dice, unless somebody has said what the dice are. */
async function setKind(kind: RollKind | undefined): Promise<void> {
  Object.assign(draft.value, { kind, damageKind: undefined })
  const isUnsaid = draft.value.traits ? isOnePool(draft.value.traits) : poolIsOpen
  if (kind !== 'soak' || correcting || draft.value.dice || !isUnsaid) return
  const reply = await source.read<HarmForecast>({ type: 'health.plan' })
  const targets = reply?.ok ? reply.view.targets : []
  const usual = targets.find(({ character }) => character === draft.value.character)?.soakRoll
  if (!usual || draft.value.kind !== 'soak') return
  poolIsOpen = false
  const bonusDice = (draft.value.bonusDice ?? 0) + (usual.bonusDice ?? 0) || undefined
  Object.assign(draft.value, { traits: undefined, pool: undefined }, pickBy(usual, isNotNil), { bonusDice })
}

async function recall(call: Draft): Promise<void> {
  if (call.type !== 'dice.roll') return
  poolIsOpen = false
  Object.assign(draft.value, termsOf(call, table.value?.rollDefaults ?? []), {
    game: call.game,
    label: call.label,
  })
  await nextTick()
  root.value?.querySelector<HTMLElement>('[data-first]')?.focus()
}
</script>

<template>
  <div ref="root">
    <ReadyRolls
      v-if="roller && !correcting && !draft.asked"
      :character="roller"
      :chosen="draft.label"
      :secret="draft.secret"
      @recall="recall"
    />
    <div class="intent" data-fields="character game asked traits pool kind difficulty">
      <slot name="lead" />
      <h3 v-if="draft.asked" class="asked">
        {{ forecast?.wording }}
        <small v-if="forecast"
          >at {{ total(forecast.difficulty) }}{{ draft.pool === undefined ? ', as asked' : '' }}</small
        >
      </h3>
      <button
        v-if="draft.asked && draft.pool !== undefined"
        type="button"
        class="link"
        @click="setPool(undefined)"
      >
        Take the pool from the sheet
      </button>
      <template v-if="!draft.asked">
        <TraitSum
          v-if="hasSheet"
          :model-value="draft.traits"
          :game="draft.game"
          :sheets="[traitSheetOf(roller)]"
          @update:model-value="setTraits"
        />
        <span v-if="!draft.traits" class="option"
          >{{ hasSheet ? 'or' : '' }}
          <NumberStepper
            :model-value="draft.pool"
            label="Pool"
            :min="1"
            :max="100"
            @update:model-value="setPool"
          />
          dice</span
        >
        <ChoiceButtons
          v-if="!hasSheet && rollingGames(table).length > 1"
          label="Game"
          :model-value="draft.game"
          :options="gameOptions(rollingGames(table))"
          @update:model-value="Object.assign(draft, inGame(table, draft, $event))"
        />
        <PoolSum class="if-narrow" :forecast :kind="draft.kind" />
        <RollTerms
          v-if="!draft.versus"
          v-model:difficulty="draft.difficulty"
          :kind="draft.kind"
          :game="draft.game"
          @update:kind="setKind"
        />
      </template>
    </div>
    <OpposedRoll v-if="draft.against" v-model="draft" :correcting />
    <component :is="game.plainRoll.Versus" v-if="game?.plainRoll?.Versus" v-model="draft" :forecast />
    <MissingTraits
      v-if="roller && forecast?.missing.length && !correcting"
      :key="roller.id"
      :character="roller"
      :forecast
      :secret="draft.secret"
    />
    <PlainThrow
      v-model="draft"
      :forecast
      :game
      :pool
      :without-willpower="(draft.kind ?? 'action') !== 'action'"
      :without-specialty="!draft.traits && !draft.asked && !!game?.plainRoll?.Tricks"
      :correcting
    >
      <template #before
        ><PoolSum :class="{ 'if-broad': !draft.asked }" :forecast :kind="draft.kind"
      /></template>
      <template #after>
        <select
          v-if="draft.kind === 'damage'"
          v-model="draft.damageKind"
          class="field option"
          aria-label="Kind of damage"
        >
          <option value="bashing">Bashing</option>
          <option :value="draft.damageKind === 'lethal' ? 'lethal' : undefined">Lethal</option>
          <option value="aggravated">Aggravated</option>
        </select>
      </template>
      <slot name="submit" />
      <template #margin>
        <TextField
          v-model="draft.label"
          class="lesser label-field"
          aria-label="What is rolled"
          placeholder="Name it"
        />
        <SaveRoll
          v-if="roller && hasSheet && draft.label?.trim() && !draft.asked && !correcting"
          :character="roller"
          :name="draft.label.trim()"
          :draft
        />
      </template>
    </PlainThrow>
  </div>
</template>

<style scoped>
.intent {
  column-gap: 10px;
}
.asked {
  font-size: 19px;
}
.label-field {
  flex: 1 1 60px;
  width: 60px;
  max-width: 180px;
}
/* Where the first row must wrap, the sum goes beside the kind of roll and saves a line */
.pool-sum.if-narrow {
  display: none;
}
@container (max-width: 640px) {
  .pool-sum.if-narrow {
    display: block;
    flex: 1 1 236px;
    min-height: 38px;
  }
  .pool-sum.if-broad {
    display: none;
  }
  .throw {
    margin-top: var(--space-2);
  }
}
</style>
