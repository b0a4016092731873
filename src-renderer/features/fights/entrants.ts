import { groupTitle } from '@shared/table/features/fights/group-title'
import type { Commands } from '@shared/contract'
import type { Sharers } from '@shared/table/features/fights/line-up'
import type { TableView } from '@shared/table/readers/views/table-reads'
import { everyoneAt } from '@renderer/components/characters/lookup'
import type { ListedCharacter } from '@shared/table/readers/views/off-stage'

export type Entrant = NonNullable<Commands['fight.begin']['order']>[number]

/** Whoever could take a place in the turn order, on stage or off. */
export function ableToFight(table: TableView | undefined): ListedCharacter[] {
  return everyoneAt(table).filter(
    ({ id, retired, secret }) => !retired && !secret && !table?.secrets.some((one) => one.id === id),
  )
}

export function isFighting(table: TableView | undefined, id: string): boolean {
  return table?.fight?.order.some(({ character }) => character === id) ?? false
}

/** "Ana", or "Guard ×3" for extras who share an initiative. */
export function nameOf(table: TableView | undefined, { character, also = [] }: Sharers): string {
  const { name = 'Someone', group } = everyoneAt(table).find(({ id }) => id === character) ?? {}
  return also.length > 0 ? groupTitle(group ?? { name }, also.length + 1) : name
}
