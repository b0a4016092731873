<script setup lang="ts">
import { computed } from 'vue'
import { outOfScene } from '@shared/games/mage/design/in-scene'
import type { MageView } from '@shared/games/mage/game'
import { useActions } from '@renderer/components/entries/actions'
import SaveAs from '@renderer/forms/SaveAs.vue'
import type { CastDraft } from './cast-draft'
import { designOf, roteEdit } from './rotes'

const { mage, draft } = defineProps<{ mage: MageView; draft: CastDraft }>()

const actions = useActions()
const name = computed(() => draft.effect.trim())
const namesake = computed(() =>
  mage.sheet.rotes.find((rote) => rote.name.toLowerCase() === name.value.toLowerCase()),
)

function save(): void {
  const design = designOf({ ...draft, ...outOfScene(draft) })
  void actions.perform({
    ...roteEdit(mage, namesake.value?.name ?? name.value, design),
    secret: draft.secret,
  })
}
</script>

<template>
  <SaveAs
    class="push"
    label="Save as rote"
    :taken="namesake && `${mage.name} has a rote of this name.`"
    @save="save"
  />
</template>
