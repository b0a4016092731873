import { memoize } from 'es-toolkit'
import { z } from 'zod'
import { registry } from '@shared/contract'
import { sheetSchema } from '@shared/table/base/sheets/sheet-schemas'
import type { Game } from '@shared/table/base/game'
import { folded } from '@shared/table/base/phrases/tokens'
import { itemsOf, numberOf, numbersOf, ratingsOf, textsOf } from './cells'

type JsonSchema = z.core.JSONSchema.JSONSchema

export interface Column {
  path: string[]
  /** Gives undefined for a cell that is not what `wants` says. */
  read(cell: string): unknown
  wants: string
}

/** What all spellings of a header have in common. */
export const keyOf = (header: string): string => folded(header).replace(/[^\p{L}\p{N}]/gu, '')

/** Other words and usual abbreviations, under the key of the field or trait that they stand for. */
const otherHeaders = {
  player: 'playername playedby',
  about: 'description',
  colour: 'color',
  favoured: 'favored',
  specialties: 'specialities',
  xp: 'experience exp',
  willpower: 'wp will',
  currentwillpower: 'currentwp curwp tempwp tempwillpower temporarywillpower',
  quintessence: 'quint quin',
  paradox: 'dox pdx para',
  permanentparadox: 'permparadox permdox',
  affinity: 'affinitysphere',
  correspondence: 'corr cor corresp',
  entropy: 'ent entr',
  forces: 'for forc force',
  matter: 'mat matt',
  prime: 'pri prim',
  spirit: 'spi spir',
  strength: 'str',
  dexterity: 'dex',
  stamina: 'sta stam',
  charisma: 'cha',
  manipulation: 'man manip',
  appearance: 'app',
  perception: 'per perc',
  intelligence: 'int intel',
  wits: 'wit',
  essence: 'ess',
}

const usualKeys = new Map(
  Object.entries(otherHeaders).flatMap(([usual, others]) => others.split(' ').map((other) => [other, usual])),
)

/** The key of what a header stands for: "Quint." and "Quintessence" have the same. */
export function meaningOf(header: string): string {
  return usualKeys.get(keyOf(header)) ?? keyOf(header)
}

/** For a trait's second name, such as Data for Correspondence: its field, and that name as it is spelt. */
export function renamedBy(written: string): [field: string, name: string] | undefined {
  return registry.games
    .flatMap(({ traitRules }) => Object.entries(traitRules?.otherNames ?? {}))
    .find(([, name]) => keyOf(name) === keyOf(written))
}

/** "Terrestrial Circle" under Circle is `terrestrial`. */
function choiceOf(cell: string, header: string): string {
  const words = cell.toLowerCase().split(/\s+/)
  return renamedBy(cell)?.[0] ?? words.filter((word) => word !== header).join(' ')
}

/** A column for each sheet field that fits in a cell, worked out from the sheet's own schema. */
function columnsOf({ properties = {} }: JsonSchema, within: string[] = []): Column[] {
  return Object.entries(properties as Record<string, JsonSchema>).flatMap(([key, field]): Column[] => {
    const path = [...within, key]
    const inner = (field.items ?? field.additionalProperties) as JsonSchema | undefined
    if (field.properties) return columnsOf(field, path)
    switch (inner ? `${field.type} of ${inner.type}` : field.type) {
      case 'integer':
        return [{ path, read: numberOf, wants: 'a whole number' }]
      case 'string':
        return [{ path, read: (cell) => (field.enum ? choiceOf(cell, key) : cell), wants: 'text' }]
      case 'array of string':
        return [{ path, read: itemsOf, wants: 'a list' }]
      case 'array of integer':
        return [{ path, read: numbersOf, wants: 'a list of numbers' }]
      case 'object of integer':
        return [{ path, read: ratingsOf, wants: 'a list such as “Fire 25, Sword 5w”' }]
      case 'object of string':
        return key === 'specialties' ? [{ path, read: textsOf, wants: 'a list such as “Melee: Knives”' }] : []
      default:
        return []
    }
  })
}

export const gameColumns = memoize((game: Game): Column[] =>
  columnsOf(z.toJSONSchema(sheetSchema(game), { unrepresentable: 'any' })),
)

const columnsByKey = memoize(
  (game: Game) => new Map(gameColumns(game).map((column) => [keyOf(column.path.at(-1) ?? ''), column])),
)

export function columnFor(game: Game, header: string): Column | undefined {
  return columnsByKey(game).get(meaningOf(header))
}

/** The field that holds ratings of any name. */
export function ratingsField(game: Game): string | undefined {
  return gameColumns(game).find(({ read }) => read === ratingsOf)?.path[0]
}
