import { pick, unionBy } from 'es-toolkit'
import { computed, type Ref } from 'vue'
import type { Usable } from '@shared/table/base/rolls/roll-rules'
import type { InitiativeForecast } from '@shared/table/features/fights/fight-forecast'
import { lineUp } from '@shared/table/features/fights/line-up'
import type { TableView } from '@shared/table/readers/views/table-reads'
import { defineDraft } from '@renderer/drafts/definition'
import type { Questions } from '@renderer/drafts/reads'
import { useRollPlan } from '@renderer/drafts/roll-options'
import { defaultsOf } from '../rolls/drafts'
import { ableToFight, isFighting } from './entrants'

export const joinDraft = defineDraft({
  type: 'fight.join',
  label: 'Join the fight',
  submit: 'Join',
  blank({ table, call }) {
    const able = ableToFight(table)
    const outside = able.filter(({ id }) => !isFighting(table, id))
    const onStage = outside.filter(({ offStage }) => !offStage)
    // The newest arrival is the likeliest to be joining.
    const likeliest = lineUp(onStage).at(-1) ?? lineUp(outside)[0] ?? lineUp(able)[0]
    return { fight: table.fight?.id, ...(!call.character && likeliest) }
  },
})

const ownTerms = ['bonusDice', 'specialty', 'willpower', 'dice', 'rerolled']

/** The plain roll that an entrant's initiative is, if it is a pool, and all that she could bring to it. */
export function useInitiativeRoll(
  table: Readonly<Ref<TableView | undefined>>,
  entrant: Ref<object>,
  forecast: () => InitiativeForecast | undefined,
): { plan: Ref<Questions['roll.plan']['view'] | undefined>; usable: Ref<Usable[]> } {
  function asPlainRoll(): Questions['roll.plan']['fields'] | undefined {
    const { character, game, traits } = forecast() ?? {}
    const given: Record<string, unknown> = { ...entrant.value }
    const options = defaultsOf(table.value, game)?.options ?? []
    return traits && { game, character, traits, ...pick(given, [...ownTerms, ...options]) }
  }
  const { view: plan } = useRollPlan('roll.plan', asPlainRoll, entrant)
  const usable = computed(() => unionBy(plan.value?.usable ?? [], forecast()?.usable ?? [], ({ id }) => id))
  return { plan, usable }
}
