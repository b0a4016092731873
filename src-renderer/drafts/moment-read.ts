import { inject, type InjectionKey, type Ref } from 'vue'
import type { Viewpoint } from '@shared/ledger/input/fields'
import { useRead, type Questions } from './reads'

export const viewpointKey: InjectionKey<Readonly<Ref<Viewpoint>>> = Symbol('viewpoint')

/** A read of the moment that its component is drawn from: the present, or in a correction the table just before the entry. */
export function useMomentRead<Type extends keyof Questions>(
  type: Type,
  fields: () => Questions[Type]['fields'] | undefined,
): ReturnType<typeof useRead<Type>> {
  const viewpoint = inject(viewpointKey, undefined)
  return useRead(type, () => {
    const given = fields()
    return given && { ...viewpoint?.value, ...given }
  })
}
