<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { total } from '@shared/ledger/model/sum'
import { describeSheetEdit } from '@shared/table/base/sheets/edits'
import { purchase } from '@shared/table/base/traits/prices'
import { characterOf } from '@renderer/components/characters/lookup'
import type { Draft } from '@renderer/drafts/draft'
import NumberStepper from '@renderer/components/fields/NumberStepper.vue'
import StoryField from '@renderer/components/fields/StoryField.vue'
import TextField from '@renderer/components/fields/TextField.vue'
import { useMomentRead } from '@renderer/drafts/moment-read'
import { useMoment } from '@renderer/host/table'
import SheetPatchFields from './SheetPatchFields.vue'

const draft = defineModel<Draft<'xp.spend', 'sheet'>>({ required: true })
defineProps<{ correcting?: boolean }>()

const { table } = useMoment()
const character = computed(() => characterOf(table.value, draft.value.character))
const byHand = ref(Object.keys(draft.value.sheet).length > 0)
const chosen = ref('')
const named = ref<string>()

const { view } = useMomentRead('xp.offers', () => character.value && { character: character.value.id })
const offers = computed(() => view.value?.offers ?? [])
const offer = computed(() => offers.value.find(({ key }) => key === chosen.value))
const otherPools = computed(
  () =>
    character.value?.otherExperience?.filter(({ name, value }) => value > 0 || name === draft.value.pool) ??
    [],
)

function fill(): void {
  const bought = offer.value && purchase(offer.value, named.value?.trim())
  Object.assign(draft.value, { on: bought?.on, sheet: bought?.sheet ?? {}, item: bought?.item })
}

function choose(): void {
  byHand.value = false
  named.value = undefined
  fill()
  if (offer.value) draft.value.amount = offer.value.price.length > 0 ? total(offer.value.price) : undefined
}

// What was chosen for one character would set another's rating to the same.
watch(
  () => character.value?.id,
  () => {
    if (chosen.value) draft.value.on = undefined
    ;[chosen.value, draft.value.sheet] = ['', {}]
    Object.assign(draft.value, { item: undefined, pool: undefined })
  },
)
// Until something else is typed, what it is spent on is what was changed by hand.
watch(
  () => (byHand.value ? describeSheetEdit(draft.value.sheet, character.value?.sheet) : ''),
  (now, before) => (draft.value.on ?? '') === before && (draft.value.on = now),
)
</script>

<template>
  <div class="form-rows">
    <div class="intent" data-fields="character sheet">
      <slot name="lead" />
      <template v-if="offers.length > 0">
        <span class="option">raises</span>
        <select v-model="chosen" class="field" aria-label="Raise" @change="choose">
          <option value="">nothing on the sheet</option>
          <optgroup
            v-for="[group, some] in Map.groupBy(offers, (one) => one.group)"
            :key="group"
            :label="group"
          >
            <option v-for="{ key, label, price } in some" :key :value="key">
              {{ label }}{{ price.length > 0 ? `, ${total(price)} XP` : '' }}
            </option>
          </optgroup>
        </select>
        <TextField
          v-if="offer?.asks"
          v-model="named"
          :aria-label="offer.asks"
          :placeholder="`${offer.asks}’s name`"
          required
          @update:model-value="fill"
        />
        <small v-if="offer">{{
          offer.price.map(([label]) => label).join(', ') || 'No price is listed for it'
        }}</small>
      </template>
    </div>
    <div class="intent" data-fields="amount on xp pool item">
      <span class="option">
        <NumberStepper v-model="draft.amount" label="XP" /> of
        <select v-if="otherPools.length" v-model="draft.pool" class="field" aria-label="Paid from">
          <option :value="draft.pool === 'xp' ? 'xp' : undefined">{{ character?.xp }} XP</option>
          <option v-for="{ name, label, value } in otherPools" :key="name" :value="name">
            {{ value }} {{ label }}
          </option>
        </select>
        <template v-else>{{ character?.xp }} XP</template>
        on
      </span>
      <StoryField v-model="draft.on" label="Spent on" placeholder="anything" />
    </div>
    <p v-if="draft.item && correcting" class="option">
      Adds <TextField v-model="draft.item.name" aria-label="The item’s name" required /> to the sheet
    </p>
    <p v-else-if="draft.item">
      <small>It joins the sheet, where you can type its cost and what it does.</small>
    </p>
    <p class="option" data-fields="trainingDays">
      <NumberStepper v-model="draft.trainingDays" label="Days of training" placeholder="no" :max="100_000" />
      days of training, with a note for when they end
    </p>
    <p v-if="offer?.reminder" class="accent" role="note">{{ offer.reminder }}.</p>
    <SheetPatchFields v-if="character && byHand" :key="character.id" v-model="draft.sheet" :character />
    <div class="throw">
      <label class="option">
        <input
          v-model="byHand"
          type="checkbox"
          @change="chosen ? ((chosen = ''), fill()) : (draft.sheet = {})"
        />
        Change the sheet by hand, in the same entry
      </label>
      <slot name="submit" />
    </div>
  </div>
</template>
