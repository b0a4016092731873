import { createGlobalState } from '@vueuse/core'
import { computed, type ComputedRef } from 'vue'
import { shownTraits, type Trait } from '@shared/table/base/traits/traits'
import type { CharacterView } from '@shared/table/base/characters/character-view'
import { unhurried } from '../link/transport'
import { useRead } from '@renderer/drafts/reads'

/** One read serves every form and tab. */
export const useTraitLists = createGlobalState(() => useRead('traits.show', () => ({}), unhurried).view)

/** Every trait that her game lists or her sheet has. None, in a game without traits. */
export function useTraits(character: () => CharacterView): ComputedRef<Trait[]> {
  const all = useTraitLists()
  return computed(() => {
    const lists = all.value?.[character().game]
    return lists ? shownTraits(lists, character().sheet) : []
  })
}
