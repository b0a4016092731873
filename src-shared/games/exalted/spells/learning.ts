import { completedSpell, sameSpell } from './catalogue'

export interface Spellbook {
  spells?: string[]
  controlSpells?: string[]
}

/** What learning a spell changes. It is spelt as the catalogue has it, and a sorcerer's first is her control spell. */
export function spellLearned({ spells = [], controlSpells = [] }: Spellbook, typed: string): Spellbook {
  const name = completedSpell(typed)
  const known = [...spells, ...controlSpells]
  if (!name || known.some((spell) => sameSpell(spell, name))) return {}
  return { spells: [...spells, name], ...(known.length === 0 && { controlSpells: [name] }) }
}
