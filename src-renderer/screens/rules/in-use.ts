import { computed, type ComputedRef } from 'vue'
import type { Reads } from '@shared/contract'
import { useMomentRead } from '@renderer/drafts/moment-read'
import { useTable } from '@renderer/host/table'

/** The switches of each game that the campaign uses, and of the seats once it has a game. */
export function useRules(): ComputedRef<Reads['rules.show']['view'] | undefined> {
  const table = useTable()
  const { view } = useMomentRead('rules.show', () => ({}))
  const { view: seats } = useMomentRead('seats.show', () => ({}))
  return computed(() => {
    const games = table.view?.campaign.games ?? []
    const inUse = view.value?.filter(({ game }) => games.includes(game))
    if (!inUse?.length || !seats.value) return inUse
    return [...inUse, { game: 'seats', title: 'The players’ seats', switches: seats.value.switches }]
  })
}
