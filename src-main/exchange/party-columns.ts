import { z } from 'zod'
import type { Game } from '@shared/table/game'
import { sheetSchema } from '@shared/table/characters/sheet-schemas'

type JsonSchema = z.core.JSONSchema.JSONSchema

export interface Column {
  path: string[]
  /** Gives undefined for a cell that is not what `wants` says. */
  read(cell: string): unknown
  wants: string
}

const itemsOf = (cell: string): string[] =>
  cell
    .split(/[;,|\n]/)
    .map((item) => item.trim())
    .filter(Boolean)
/** A spreadsheet may write 3 as 3.0, 3,00 or 3E+00. Three decimals could be thousands, and are not guessed at. */
function wholeOf(cell: string): number | undefined {
  const value = /^\+?\d+([.,]\d\d?)?(e\+?\d+)?$/i.test(cell) ? Number(cell.replace(',', '.')) : NaN
  return Number.isInteger(value) ? value : undefined
}

/** "Fire 25, Sword 5w" */
function ratingsOf(cell: string): object | undefined {
  const pairs = itemsOf(cell).map((item) => /^(.{1,200}?)[\s:=]+(\d\w*)$/.exec(item))
  return pairs.every((pair) => pair)
    ? Object.fromEntries(pairs.map((pair) => [pair?.[1], wholeOf(pair?.[2] ?? '') ?? pair?.[2]]))
    : undefined
}

/** A column for each sheet field that fits in a cell, worked out from the sheet's own schema. */
function columnsOf({ properties = {} }: JsonSchema, within: string[] = []): Column[] {
  return Object.entries(properties as Record<string, JsonSchema>).flatMap(([key, field]): Column[] => {
    const path = [...within, key]
    const inner = (field.items ?? field.additionalProperties) as JsonSchema | undefined
    if (field.properties) return columnsOf(field, path)
    if (field.type === 'integer') return [{ path, read: wholeOf, wants: 'a whole number' }]
    if (field.type === 'string')
      return [{ path, read: (cell) => (field.enum ? cell.toLowerCase() : cell), wants: 'text' }]
    if (field.type === 'array' && inner?.type === 'string') return [{ path, read: itemsOf, wants: 'a list' }]
    return field.type === 'object' && inner?.type === 'integer'
      ? [{ path, read: ratingsOf, wants: 'a list such as “Fire 25, Sword 5w”' }]
      : []
  })
}

export const gameColumns = (game: Game): Column[] =>
  columnsOf(z.toJSONSchema(sheetSchema(game), { unrepresentable: 'any' }))
