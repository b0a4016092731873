import type { InitiativeForecast } from '@shared/table/fights/fight-forecast'
import { useRead } from '@renderer/host/live-reads'
import { useMoment } from '@renderer/host/table'

/** How each character's initiative is rolled, at the moment that the form is drawn from. */
export function useInitiatives(): (character?: string) => InitiativeForecast | undefined {
  const { viewpoint } = useMoment()
  const { view } = useRead('fight.plan', () => viewpoint.value)
  return (character) => view.value?.initiatives.find((forecast) => forecast.character === character)
}
