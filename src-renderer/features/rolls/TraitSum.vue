<script setup lang="ts">
import { computed } from 'vue'
import type { TraitSheet } from '@shared/table/base/traits/trait-fields'
import { listTraits } from '@shared/table/base/traits/traits'
import { useMomentRead } from '@renderer/drafts/moment-read'
import TraitSelect from './TraitSelect.vue'

/** The traits of a roll, as "Dexterity + Firearms". */
const names = defineModel<string[] | undefined>()
const {
  game,
  sheets,
  none = 'a trait',
} = defineProps<{
  game?: string
  /** Whose traits are offered, besides the game's own lists. */
  sheets: Partial<TraitSheet>[]
  /** What to call the choice of no trait at all. */
  none?: string
}>()

const labels = ['Trait', 'Second trait']

const { view: lists } = useMomentRead('traits.show', () => ({}))
const traits = computed(() => {
  const ofGame = lists.value?.[game ?? '']
  // Several sheets may each rename a Sphere, so only one sheet's names are used.
  const sheet =
    sheets.length === 1 ? sheets[0] : { traits: Object.assign({}, ...sheets.map((one) => one.traits)) }
  return ofGame ? listTraits(ofGame, sheet ?? {}) : []
})
/** One more choice than is filled, up to a pair. A longer sum comes from a saved roll or a script. */
const count = computed(() => (names.value?.length ? Math.max(2, names.value.length) : 1))

function set(index: number, name: string | undefined): void {
  const chosen = (names.value ?? []).toSpliced(index, 1, ...(name ? [name] : []))
  names.value = chosen.length > 0 ? chosen : undefined
}
</script>

<template>
  <span class="row wrap">
    <template v-for="(_, index) in count" :key="index">
      <span v-if="index > 0" aria-hidden="true">+</span>
      <TraitSelect
        :label="labels[index] ?? `Trait ${index + 1}`"
        :model-value="names?.[index]"
        :traits
        :none="index === 0 ? none : 'nothing'"
        :abilities-first="index > 0"
        @update:model-value="set(index, $event)"
      />
    </template>
  </span>
</template>
