<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { outOfScene } from '@shared/games/mage/design/in-scene'
import type { MageView } from '@shared/games/mage/game'
import { useActions } from '@renderer/components/entries/actions'
import type { CastDraft } from './cast-draft'
import { designOf, roteEdit } from './rotes'

const { mage, draft } = defineProps<{ mage: MageView; draft: CastDraft }>()

const actions = useActions()
const name = computed(() => draft.effect.trim())
const namesake = computed(() =>
  mage.sheet.rotes.find((rote) => rote.name.toLowerCase() === name.value.toLowerCase()),
)
const asking = ref(false)
watch(name, () => (asking.value = false))

function save(): void {
  asking.value = false
  const design = designOf({ ...draft, ...outOfScene(draft) })
  void actions.perform({
    ...roteEdit(mage, namesake.value?.name ?? name.value, design),
    secret: draft.secret,
  })
}
</script>

<template>
  <span v-if="asking" class="row push">
    <small role="alert">{{ mage.name }} has a rote of this name.</small>
    <button type="button" class="link" @click="save">Replace it</button>
    <button type="button" class="link" @click="asking = false">Keep the old one</button>
  </span>
  <button v-else type="button" class="link push" @click="namesake ? (asking = true) : save()">
    Save as rote
  </button>
</template>
