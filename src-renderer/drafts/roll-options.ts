import { createInjectionState } from '@vueuse/core'
import { partition, pick, sortBy } from 'es-toolkit'
import { computed, toValue, type ComputedRef, type MaybeRefOrGetter } from 'vue'
import type { Usable } from '@shared/table/base/rolls/roll-rules'
import type { TableView } from '@shared/table/readers/views/table-reads'
import { textIn, type CommandName, type Draft } from './draft'
import { useDrafts } from './drafts'
import { shownRows, type ShownRow } from './fields'
import type { Questions } from './reads'
import { useMomentRead } from './moment-read'

/** The command that a form writes, and who acts. A roll that is only a part of its command says neither. */
const [provideActing, useActing] = createInjectionState(
  (acting: () => { type: CommandName; character?: string }) => acting,
)

export { provideActing }

/** The rows that the features add to this roll. `roller` is for a roll that somebody other than the form's actor makes. */
export function useRollOptions(
  table: MaybeRefOrGetter<TableView | undefined>,
  roll: MaybeRefOrGetter<object>,
  usable: () => Usable[] | undefined,
  roller?: () => string | undefined,
): ComputedRef<ShownRow[]> {
  const rollOptions = sortBy(useDrafts().rollOptions, [({ isLast = false }) => isLast])
  const acting = useActing()
  return computed(() => {
    const [now, own] = [toValue(table), { ...acting?.(), ...toValue(roll) } as Draft]
    const character = roller?.() ?? textIn(own, 'character') ?? acting?.().character
    const [powers, items] = partition(usable() ?? [], ({ isNoItem = false }) => isNoItem)
    const scope = now && { table: now, draft: { ...own, character } as Draft, usable: items, powers }
    return shownRows(rollOptions, scope)
  })
}

/** A roll's forecast. Whatever the features' rows have written into `roll` is sent along with `fields`. */
export function useRollPlan<Type extends keyof Questions>(
  type: Type,
  fields: () => Questions[Type]['fields'] | undefined,
  roll: MaybeRefOrGetter<object | undefined>,
): ReturnType<typeof useMomentRead<Type>> {
  const { rollOptionNames } = useDrafts()
  return useMomentRead(type, () => {
    // Spread, so that the read hears of an option that is set for the first time.
    const [own, written]: Record<string, unknown>[] = [
      fields() as Record<string, unknown>,
      { ...toValue(roll) },
    ]
    return own && ({ ...own, ...pick(written ?? {}, rollOptionNames) } as Questions[Type]['fields'])
  })
}
