import { computed, type ComputedRef } from 'vue'
import type { Reads } from '@shared/contract'
import { useRead } from '@renderer/host/live-reads'
import { useMoment, useTable } from '@renderer/host/table'

/** The switches of each game that the campaign uses. */
export function useRules(): ComputedRef<Reads['rules.show']['view'] | undefined> {
  const table = useTable()
  const { viewpoint } = useMoment()
  const { view } = useRead('rules.show', () => viewpoint.value)
  return computed(() => view.value?.filter(({ game }) => table.view?.campaign.games.includes(game)))
}
