import { CsvError, parse } from 'csv-parse/sync'
import { stringify } from 'csv-stringify/sync'
import { uniq } from 'es-toolkit'
import { set } from 'es-toolkit/compat'
import { z } from 'zod'
import { books } from '@shared/contract'
import { Refusal } from '@shared/ledger/refusal'
import type { Game } from '@shared/table/game'
import type { Imported } from '@shared/table/importing'
import { either, folded } from '@shared/table/quick-words'
import { sheetSchema } from '@shared/table/sheets'

type JsonSchema = z.core.JSONSchema.JSONSchema

interface Column {
  path: string[]
  /** Gives undefined for a cell that is not what `wants` says. */
  read(cell: string): unknown
  wants: string
}

const keyOf = (header: string): string => folded(header).replace(/[^\p{L}\p{N}]/gu, '')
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

const gameColumns = (game: Game): Column[] =>
  columnsOf(z.toJSONSchema(sheetSchema(game), { unrepresentable: 'any' }))

export function partyTemplate(): string {
  const headers = uniq(books.games.flatMap(gameColumns).map(({ path }) => path.at(-1)))
  return stringify([['name', 'game', ...headers]], { bom: true, record_delimiter: 'windows' })
}

/** The header is the first row with a name and a game, under whichever delimiter gives one. Anything above it is a title. */
function rowsOf(text: string): { headers: string[]; rows: string[][]; above: number } {
  const options = {
    relax_column_count: true,
    relax_quotes: true,
    trim: true,
    record_delimiter: ['\r\n', '\n', '\r'],
  }
  const isHeader = (row: string[]): boolean =>
    ['name', 'game'].every((key) => row.some((cell) => keyOf(cell) === key))
  for (const delimiter of [',', ';', '\t']) {
    const top: string[][] = parse(text, { ...options, delimiter, to: 30, skip_records_with_error: true })
    const index = top.findIndex(isHeader)
    if (index >= 0)
      return {
        headers: top[index] ?? [],
        rows: parse(text, { ...options, delimiter, from: index + 2 }),
        above: index + 1,
      }
  }
  throw new Refusal(
    'input',
    'No row near the top has both a “name” and a “game” column, so this is not a party.',
  )
}

function characterOf(
  headers: string[],
  row: string[],
  origin: string,
  columns: Map<Game, Column[]>,
): Imported {
  const fault = (header: string, what: string): Refusal =>
    new Refusal('input', `${origin}, column “${header}”: ${what}.`)
  const cells = row.flatMap((cell, index) =>
    cell.trim() ? { header: headers[index] ?? '', cell: cell.trim() } : [],
  )
  if (row.slice(headers.length).some((cell) => cell.trim()))
    throw new Refusal('input', `${origin} has more cells than the header has columns.`)
  const [name, written = ''] = ['name', 'game'].map(
    (key) => cells.find(({ header }) => keyOf(header) === key)?.cell,
  )
  if (!name) throw fault('name', 'it is empty')
  const game = books.games.find((candidate) =>
    [candidate.name, candidate.title].some((label) => keyOf(label) === keyOf(written)),
  )
  if (!game)
    throw fault(
      'game',
      `it must be ${either(books.games.map((candidate) => candidate.name))}, not “${written.slice(0, 60)}”`,
    )

  const imported: Imported = {
    name: name.replace(/[\s\p{Cc}]+/gu, ' ').trim(),
    game: game.name,
    origin,
    sheet: {},
    ignored: [],
    remarks: [],
  }
  for (const { header, cell } of cells.filter((one) => !['name', 'game'].includes(keyOf(one.header)))) {
    const column = columns.get(game)?.find(({ path }) => keyOf(path.at(-1) ?? '') === keyOf(header))
    const value = column?.read(cell)
    if (!column) imported.ignored.push(header ? `the column “${header}”` : 'a column with no header')
    else if (value === undefined) throw fault(header, `“${cell.slice(0, 60)}” is not ${column.wants}`)
    else set(imported.sheet, column.path, value)
  }
  return imported
}

/** A party from CSV or TSV. Rows are numbered as a spreadsheet numbers them. */
export function readPartyTable(text: string): Imported[] {
  try {
    const { headers, rows, above } = rowsOf(text)
    const twice = headers.find(
      (header, index) =>
        keyOf(header) && headers.slice(0, index).some((other) => keyOf(other) === keyOf(header)),
    )
    if (twice) throw new Refusal('input', `Row ${above} has the column “${twice}” twice.`)
    const columns = new Map(books.games.map((game) => [game, gameColumns(game)]))
    return rows.flatMap((row, index) =>
      row.some((cell) => cell.trim()) ? characterOf(headers, row, `Row ${above + index + 1}`, columns) : [],
    )
  } catch (error) {
    throw error instanceof CsvError
      ? new Refusal('input', `The table cannot be read. ${error.message.slice(0, 200)}.`)
      : error
  }
}
