import type { TableView } from '@shared/table/readers/views/table-reads'
import type { CharacterView } from '@shared/table/base/characters/character-view'

/** Without companions, who neither come to a night nor earn XP. */
export function partyIn(table: TableView | undefined): CharacterView[] {
  return table?.characters.filter(({ npc, retired, companionOf }) => !npc && !retired && !companionOf) ?? []
}

/** Those of the party who came tonight, or all of it between nights. */
export function presentIn(table: TableView | undefined): string[] {
  const party = partyIn(table).map(({ id }) => id)
  const night = table?.night
  return night?.status === 'open' ? party.filter((id) => night.present.includes(id)) : party
}
