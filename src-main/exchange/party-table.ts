import { CsvError, parse } from 'csv-parse/sync'
import { stringify } from 'csv-stringify/sync'
import { uniq } from 'es-toolkit'
import { set } from 'es-toolkit/compat'
import { registry } from '@shared/contract'
import { Refusal } from '@shared/ledger/model/refusal'
import type { Game } from '@shared/table/game'
import type { Imported } from '@shared/table/import/importers'
import { either, folded } from '@shared/table/quick-entry/words'
import { gameColumns, type Column } from './party-columns'

const keyOf = (header: string): string => folded(header).replace(/[^\p{L}\p{N}]/gu, '')

export function partyTemplate(): string {
  const headers = uniq(registry.games.flatMap(gameColumns).map(({ path }) => path.at(-1)))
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
  const game = registry.games.find((candidate) =>
    [candidate.name, candidate.title].some((label) => keyOf(label) === keyOf(written)),
  )
  if (!game)
    throw fault(
      'game',
      `it must be ${either(registry.games.map((candidate) => candidate.name))}, not “${written.slice(0, 60)}”`,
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
    const columns = new Map(registry.games.map((game) => [game, gameColumns(game)]))
    return rows.flatMap((row, index) =>
      row.some((cell) => cell.trim()) ? characterOf(headers, row, `Row ${above + index + 1}`, columns) : [],
    )
  } catch (error) {
    throw error instanceof CsvError
      ? new Refusal('input', `The table cannot be read. ${error.message.slice(0, 200)}.`)
      : error
  }
}
