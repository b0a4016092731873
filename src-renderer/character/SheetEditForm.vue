<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { changesBetween, mergePatch } from '@shared/ledger/patch'
import { gameUi } from '../games'
import { plain } from '../host/plain'
import { useMoment } from '../table/table'

/** The draft holds a patch. The fields edit the whole sheet, and the patch follows them. */
const draft = defineModel<{ character?: string; name?: string; sheet: object }>({ required: true })
defineProps<{ correcting?: boolean }>()

const { table } = useMoment()
const character = computed(() => table.value?.characters.find(({ id }) => id === draft.value.character))
const sheet = ref<{ player?: string }>({})

watch(
  () => character.value?.id,
  (_, previous) =>
    (sheet.value = mergePatch(character.value?.sheet ?? {}, previous ? {} : plain(draft.value.sheet))),
  { immediate: true },
)
watch(sheet, () => (draft.value.sheet = changesBetween(character.value?.sheet ?? {}, plain(sheet.value))), {
  deep: true,
})
</script>

<template>
  <div class="form-rows">
    <div class="intent" data-fields="character name">
      <slot name="lead" />
      <input
        class="field story name"
        aria-label="New name"
        placeholder="A new name, if any"
        :value="draft.name"
        @input="draft.name = ($event.target as HTMLInputElement).value || undefined"
      />
    </div>
    <div class="form-row" data-fields="player">
      <span aria-hidden="true">Player</span>
      <input
        class="field"
        aria-label="Player"
        :value="sheet.player"
        @input="sheet.player = ($event.target as HTMLInputElement).value || undefined"
      />
    </div>
    <component :is="gameUi(character.game)?.SheetFields" v-if="character" v-model="sheet" />
    <div class="throw"><slot name="submit" /></div>
  </div>
</template>
