import type { InitiativeForecast } from '@shared/table/features/fights/fight-forecast'
import { rollerAmong, type Sharers } from '@shared/table/features/fights/line-up'
import { characterOf } from '@renderer/components/characters/lookup'
import { useMomentRead } from '@renderer/drafts/moment-read'
import { useMoment } from '@renderer/host/table'

/** How an entrant's initiative is rolled, at the moment that the form is drawn from. */
export function useInitiatives(
  entrants: () => { using?: string[] }[],
): (sharers: Sharers) => InitiativeForecast | undefined {
  const { table } = useMoment()
  const { view } = useMomentRead('fight.plan', () => ({
    using: entrants().flatMap(({ using }) => using ?? []),
  }))
  return ({ character, also = [] }) => {
    const roller = rollerAmong([character, ...also].flatMap((id) => characterOf(table.value, id) ?? []))
    return view.value?.initiatives.find((forecast) => forecast.character === roller)
  }
}
