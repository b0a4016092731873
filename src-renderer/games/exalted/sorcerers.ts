import type { SorcererView } from '@shared/games/exalted/game'
import type { CharacterView } from '@shared/table/base/characters/character-view'
import type { TableView } from '@shared/table/readers/views/table-reads'

/** Extras are left out, though their sheets have the circle that any sheet has by default. */
export function sorcerersAt(table: TableView | undefined): CharacterView[] {
  return table?.characters.filter(({ game, group }) => game === 'exalted' && !group) ?? []
}

/** Whether she is initiated, or knows a spell. An extra's circle is only the default, so it does not count. */
export function hasSorcery(character: CharacterView): boolean {
  const { circle, spells, controlSpells } = (character as SorcererView).sheet
  return (circle !== 'none' && !character.group) || spells.length + controlSpells.length > 0
}
