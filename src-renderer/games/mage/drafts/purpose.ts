import { computed, type ComputedRef, type Ref, type WritableComputedRef } from 'vue'
import { canSpecialize, grantsChosen, healingChosen } from '@shared/games/mage/design/choices'
import type { Spheres } from '@shared/games/mage/spheres'
import type { Bonus } from '@shared/table/features/items/item-fields'
import type { TableView } from '@shared/table/readers/views/table-reads'
import { type Option } from '@renderer/drafts/fields'
import type { CastDraft } from './new-cast'
import { earlierRolls } from './resisting'

interface Purpose {
  heals: WritableComputedRef<boolean>
  grants: WritableComputedRef<Bonus[]>
  /** Whom it heals or grants to. Choosing them sets its targets. */
  people: WritableComputedRef<string[]>
  candidates: ComputedRef<Option<string>[]>
  aids: ComputedRef<Option<string>[]>
  offersSpecialty: ComputedRef<boolean>
}

/** What a cast does besides damage, and what helps it. `known` are the Spheres that it can draw on. */
export function usePurpose(
  draft: Ref<CastDraft>,
  table: Readonly<Ref<TableView | undefined>>,
  known: () => Spheres | undefined,
): Purpose {
  const people = computed({
    get: () => (draft.value.heals ? draft.value.patients : draft.value.grantsTo) ?? [],
    set(ids) {
      draft.value[draft.value.heals ? 'patients' : 'grantsTo'] = ids.length > 0 ? ids : undefined
      if (ids.length > 0)
        draft.value.targets = ids.every((id) => id === draft.value.character) ? 0 : ids.length
    },
  })
  return {
    heals: computed({
      get: () => draft.value.heals ?? false,
      set: (heals) => Object.assign(draft.value, healingChosen(draft.value, heals)),
    }),
    grants: computed({
      get: () => draft.value.grants ?? [],
      set: (grants) => Object.assign(draft.value, grantsChosen(draft.value, grants)),
    }),
    people,
    candidates: computed(() =>
      (table.value?.characters ?? [])
        .filter(({ id, retired, offStage }) => people.value.includes(id) || !(retired || offStage))
        .map(({ id, name }) => [id, name]),
    ),
    aids: computed(() => {
      // A player is not told the successes of someone whose numbers are hidden.
      const known = table.value?.recentActions?.filter(({ successes }) => successes !== undefined) ?? []
      return earlierRolls(table.value).filter(([id]) => known.some((roll) => roll.id === id))
    }),
    offersSpecialty: computed(
      () => draft.value.specialty || canSpecialize(known() ?? {}, draft.value.spheres),
    ),
  }
}
