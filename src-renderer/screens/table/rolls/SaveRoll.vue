<script setup lang="ts">
import { omit } from 'es-toolkit'
import { computed } from 'vue'
import type { CharacterView } from '@shared/table/reads/subject-views'
import type { SavingSheet } from '@shared/table/rolls/saved-rolls'
import { sameTrait } from '@shared/table/traits/traits'
import { useActions } from '@renderer/components/entries/actions'
import SaveAs from '@renderer/forms/SaveAs.vue'
import { termsOf, type RollDraft } from './drafts'

const { character, name, draft } = defineProps<{ character: CharacterView; name: string; draft: RollDraft }>()

const actions = useActions()
const saved = computed(() => (character.sheet as SavingSheet).rolls ?? [])
const namesake = computed(() => saved.value.find((roll) => sameTrait(roll.name, name)))

/** Willpower and a stunt belong to one moment, so they are not saved. */
function save(): void {
  const roll = { name, ...omit(termsOf(draft), ['willpower', 'stunt']) }
  const rolls = namesake.value
    ? saved.value.map((one) => (one === namesake.value ? roll : one))
    : [...saved.value, roll]
  void actions.perform({
    type: 'character.edit',
    character: character.id,
    sheet: { rolls },
    secret: draft.secret,
  })
}
</script>

<template>
  <SaveAs label="Save roll" :taken="namesake && `${character.name} has a roll of this name.`" @save="save" />
</template>
