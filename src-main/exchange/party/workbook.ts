// Its Node build declares a `require` of its own, which clashes with the bundle's.
import { strFromU8, unzipSync, zipSync } from 'fflate/browser'
import readWorkbook from 'read-excel-file/node'
import { limits } from '@shared/ledger/input/limits'
import { Refusal } from '@shared/ledger/model/refusal'
import type { Row } from './layout'

/** The reader fills in every cell up to the furthest that holds anything. */
const mostCells = 2_000_000

const tooLarge = (what: string): Refusal =>
  new Refusal(
    'input',
    `The workbook is past the limit of ${what}. Copy the party into a workbook of its own.`,
  )

function cellsIn(xml: string): number {
  let [rows, columns] = [0, 1]
  for (const [tag, column = '', row] of xml.matchAll(
    /<(?:\w+:)?(?:c|row)\s[^<>]*?\br=["']([A-Z]*)(\d+)[^<>]*>/g,
  )) {
    if (column && tag.endsWith('/>')) continue
    rows = Math.max(rows, Number(row))
    columns = Math.max(
      columns,
      [...column].reduce((number, letter) => 26 * number + letter.charCodeAt(0) - 64, 0),
    )
  }
  return rows * columns
}

/** A small file can unpack to a vast one, or name a cell a million rows down. The reader gets only what has been measured. */
function measured(bytes: Uint8Array): Buffer {
  let [size, cells] = [0, 0]
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      const isRead = /\.(xml|rels)$/.test(name)
      if (isRead) size += originalSize
      if (size > limits.characterFileBytes)
        throw tooLarge(`${limits.characterFileBytes / 1e6} MB, once unpacked`)
      return isRead
    },
  })
  if (!('xl/workbook.xml' in parts))
    throw new Refusal(
      'input',
      'The file is an archive, but not an .xlsx workbook. From a spreadsheet, save it as .xlsx.',
    )
  for (const part of Object.values(parts)) cells += cellsIn(strFromU8(part))
  if (cells > mostCells) throw tooLarge(`${mostCells.toLocaleString('en')} cells`)
  return Buffer.from(zipSync(parts, { level: 0 }))
}

function textOf(value: unknown): string {
  return value instanceof Date ? (value.toJSON() ?? '').slice(0, 10) : String(value ?? '').trim()
}

/** The sheets of an .xlsx file. */
export async function workbookSheets(bytes: Uint8Array): Promise<{ name: string; rows: Row[] }[]> {
  try {
    const sheets = await readWorkbook(measured(bytes))
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      rows: data.flatMap((values, index) => {
        const cells = values.map(textOf)
        return cells.some(Boolean) ? { number: index + 1, cells } : []
      }),
    }))
  } catch (error) {
    if (error instanceof Refusal) throw error
    throw new Refusal('input', `The workbook cannot be read: ${(error as Error).message.slice(0, 200)}.`)
  }
}
