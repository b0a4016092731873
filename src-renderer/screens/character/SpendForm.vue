<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { describeSheetEdit } from '@shared/table/characters/edits'
import type { Draft } from '@renderer/forms/draft'
import NumberStepper from '@renderer/components/fields/NumberStepper.vue'
import StoryField from '@renderer/components/fields/StoryField.vue'
import { useMoment } from '@renderer/host/table'
import SheetPatchFields from './SheetPatchFields.vue'

const draft = defineModel<Draft<'xp.spend', 'sheet'>>({ required: true })
defineProps<{ correcting?: boolean }>()

const { table } = useMoment()
const character = computed(() => table.value?.characters.find(({ id }) => id === draft.value.character))
const raising = ref(Object.keys(draft.value.sheet).length > 0)

watch(
  () => character.value?.game,
  () => (draft.value.sheet = {}),
)
// Until something else is typed, what it is spent on is what was raised.
watch(
  () => describeSheetEdit(draft.value.sheet, character.value?.sheet),
  (now, before) => (draft.value.on ?? '') === before && (draft.value.on = now),
)
</script>

<template>
  <div class="form-rows">
    <div class="intent" data-fields="character amount on xp">
      <slot name="lead" />
      <span class="option"
        ><NumberStepper v-model="draft.amount" label="XP" /> of {{ character?.xp }} XP on</span
      >
      <StoryField v-model="draft.on" label="Spent on" placeholder="anything" />
    </div>
    <SheetPatchFields v-if="character && raising" :key="character.id" v-model="draft.sheet" :character />
    <div class="throw">
      <label class="option"
        ><input v-model="raising" type="checkbox" @change="draft.sheet = {}" /> Raise a trait in the same
        entry</label
      >
      <slot name="submit" />
    </div>
  </div>
</template>
