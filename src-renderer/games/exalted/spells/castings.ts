import { computed, type Ref } from 'vue'
import { characterOf } from '@renderer/components/characters/lookup'
import { useMomentRead } from '@renderer/drafts/moment-read'
import { useMoment } from '@renderer/host/table'

/** The cast spells that a distortion or a working can be aimed at, each named with its caster. */
export function useCastings(): Ref<{ id: string; name: string; caster: string }[]> {
  const { table } = useMoment()
  const { view } = useMomentRead('spell.castings', () => ({}))
  return computed(() =>
    (view.value ?? []).map(({ id, name, character: caster }) => ({
      id,
      name: `${characterOf(table.value, caster)?.name}’s ${name}`,
      caster,
    })),
  )
}
