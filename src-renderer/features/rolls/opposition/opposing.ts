import type { Line } from '@shared/table/base/declaring/line'
import type { ListedCharacter } from '@shared/table/readers/views/off-stage'
import type { TableView } from '@shared/table/readers/views/table-reads'
import type { Draft } from '@renderer/drafts/draft'
import { characterOf, everyoneAt } from '@renderer/components/characters/lookup'

/** Who could oppose a character's roll, the likeliest first: those on stage, and those of the other side. */
export function opponentsOf(table: TableView | undefined, game?: string, roller?: string): ListedCharacter[] {
  const isStorytellers = characterOf(table, roller)?.npc ?? true
  const distance = ({ npc, offStage }: ListedCharacter): number =>
    Number(!!offStage) * 2 + Number(npc === isStorytellers)
  return everyoneAt(table)
    .filter((one) => one.game === game && one.id !== roller && !one.retired)
    .toSorted((one, other) => distance(one) - distance(other))
}

export function rollAgainst({ subject, game }: Line, character?: string): Draft<'dice.roll'> {
  return { type: 'dice.roll', game, character, against: subject }
}
