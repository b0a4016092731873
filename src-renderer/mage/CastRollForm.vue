<script setup lang="ts">
import { computed } from 'vue'
import { total } from '@shared/ledger/sum'
import type { RollFields } from '@shared/mage/intent'
import { docketOptions } from '../forms/form'
import { useRead } from '../host/reading'
import ReckonedFigure from '../parts/ReckonedFigure.vue'
import SumList from '../parts/SumList.vue'
import { useMoment } from '../table/table'
import ParadoxAtStake from './ParadoxAtStake.vue'
import ThrowRow from './ThrowRow.vue'

const draft = defineModel<Partial<RollFields> & { cast: string }>({ required: true })
defineProps<{ correcting?: boolean }>()

const { table, viewpoint } = useMoment()
const open = computed(() =>
  table.value ? docketOptions('cast')({ table: table.value, draft: { type: 'cast.roll' } }) : [],
)
const { view: outlook } = useRead('cast.next', () => {
  const { cast, dice, willpower, quintessence } = draft.value
  return { ...viewpoint.value, cast, dice, willpower, quintessence }
})
</script>

<template>
  <div>
    <div class="intent" data-fields="cast">
      <slot name="lead" />
      <select v-model="draft.cast" class="field story effect" aria-label="Cast">
        <option v-for="[id, effect] in open" :key="id" :value="id">{{ effect }}</option>
        <option v-if="!open.some(([id]) => id === draft.cast)" :value="draft.cast">
          {{ outlook?.effect }}
        </option>
      </select>
    </div>
    <div class="reckoning">
      <ReckonedFigure label="Difficulty" :figure="outlook && total(outlook.difficulty)">
        <SumList :terms="outlook?.difficulty ?? []" />
      </ReckonedFigure>
      <ReckonedFigure
        label="More needed"
        :figure="outlook && Math.max(0, total(outlook.needed) - outlook.banked)"
      >
        <SumList
          v-if="outlook"
          :terms="[...outlook.needed.filter(([, value]) => value), ['Banked so far', 0 - outlook.banked]]"
        />
      </ReckonedFigure>
      <ParadoxAtStake :paradox="outlook?.paradox" />
    </div>
    <ThrowRow v-model="draft" :outlook><slot name="submit" /></ThrowRow>
  </div>
</template>

<style scoped>
.effect {
  font-style: italic;
  font-weight: 500;
}
</style>
