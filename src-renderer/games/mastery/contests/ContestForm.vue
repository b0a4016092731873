<script setup lang="ts">
import { computed } from 'vue'
import { sidesOfDie } from '@shared/games/mastery/ratings/scale'
import DiceField from '@renderer/components/dice/DiceField.vue'
import StoryField from '@renderer/components/fields/StoryField.vue'
import { useContest, type ContestDraft } from './contest-draft'
import ContestOdds from './ContestOdds.vue'
import SideFields from './SideFields.vue'
import { newSide } from './sides'

const draft = defineModel<ContestDraft>({ required: true })
defineProps<{ correcting?: boolean }>()

const { forecast, problem, faces } = useContest(draft)

const sideLabels = ['First side', 'Second side']
const opposed = computed({
  get: () => draft.value.sides.length > 1,
  set: (on) => draft.value.sides.splice(1, 1, ...(on ? [newSide()] : [])),
})
</script>

<template>
  <div>
    <div class="intent" data-fields="label">
      <slot name="lead" />
      <StoryField
        v-model="draft.label"
        label="What is at stake"
        placeholder="what is at stake, if you like"
        optional
      />
      <label class="option"><input v-model="opposed" type="checkbox" /> Resisted</label>
    </div>
    <div class="sides" data-fields="sides" :style="{ '--sides': draft.sides.length }">
      <SideFields
        v-for="(side, index) in draft.sides"
        :key="index"
        :model-value="side"
        :label="sideLabels[index] ?? ''"
        :forecast="forecast?.sides[index]"
        :opponent="draft.sides[1 - index]?.character"
        :correcting
        @update:model-value="draft.sides[index] = $event"
      />
      <div class="odds">
        <ContestOdds v-if="forecast && !correcting" :odds="forecast.odds" />
        <small v-else-if="problem" class="red">{{ problem.message }}</small>
        <b v-if="forecast?.verdict" class="verdict">{{ forecast.verdict }}</b>
      </div>
    </div>
    <div class="throw" data-fields="die" :data-start="correcting ? undefined : ''">
      <DiceField
        v-model="faces"
        :pool="draft.sides.length"
        :most="draft.sides.length"
        :sides="sidesOfDie"
        :marks="forecast?.sides.flatMap(({ marks }) => marks)"
      />
      <slot name="submit" />
    </div>
  </div>
</template>

<style scoped>
.sides {
  display: grid;
  grid-template: auto 1fr / repeat(var(--sides), minmax(0, 1fr)) auto;
  gap: var(--space-1) var(--space-5);
  margin-top: var(--space-2);
}
.odds {
  grid-row: span 2;
  width: 140px;
}
.verdict {
  color: var(--accent);
}
/* The composer has asked who acts already */
.intent:has([aria-label='Who']) + .sides .side:first-child :deep(.hero) {
  display: none;
}
/* While its table is folded away, the sides have its room */
.odds:has(.why[aria-expanded='false']) {
  width: auto;
  max-width: 140px;
}
@container (max-width: 640px) {
  .sides {
    column-gap: var(--space-3);
  }
}
@container (max-width: 480px) {
  .sides {
    grid-template: none / minmax(0, 1fr);
  }
  .side + * {
    margin-top: var(--space-2);
  }
}
</style>
