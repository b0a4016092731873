import { CsvError, parse, type Options } from 'csv-parse/sync'
import { attempt, maxBy } from 'es-toolkit'
import { Refusal } from '@shared/ledger/model/refusal'
import { checkLines, nameIn, topRows, type Row } from './layout'

const lenient: Options = {
  relax_column_count: true,
  relax_quotes: true,
  skip_empty_lines: true,
  ltrim: true,
  record_delimiter: ['\r\n', '\n', '\r'],
}

function rowsOf(text: string, options: Options): Row[] {
  const rows: Row[] = []
  let records = 0
  parse(text, {
    ...lenient,
    ...options,
    on_record(record, { empty_lines }) {
      const cells = record.map((cell) => cell.trim())
      records++
      if (cells.some(Boolean)) checkLines(rows.push({ number: records + empty_lines, cells }))
      // The rows are gathered above, so the parser is given nothing to keep.
      return record.slice(0, 0)
    },
  })
  return rows
}

/** The delimiter that splits a row with a “Name” header into the most cells. Without such a row, any row counts. */
function delimiterOf(text: string): string | undefined {
  const top = text.trimStart().slice(0, 50_000)
  return maxBy([',', ';', '\t'], (delimiter) => {
    const rows = rowsOf(top, { delimiter, to: topRows, skip_records_with_error: true })
    return Math.max(
      0,
      ...rows.map(({ cells }) => cells.length * (nameIn(cells) >= 0 && cells.length > 1 ? 1000 : 1)),
    )
  })
}

/** The rows of CSV or TSV. */
export function delimitedRows(written: string): Row[] {
  // The parser passes over an empty line quickly, and over a row of empty cells slowly.
  const text = written.replace(/^[ \t,;"]+$/gm, (line) => (/^[^"]*$|^""([\t,;]"")*$/.test(line) ? '' : line))
  const delimiter = delimiterOf(text)
  try {
    // Trimming lets spaces follow a closing quote, but then refuses a cell such as `"Jade" Reed`.
    const [fault, rows] = attempt(() => rowsOf(text, { delimiter, rtrim: true }))
    if (fault instanceof Refusal) throw fault
    return rows ?? rowsOf(text, { delimiter })
  } catch (error) {
    throw error instanceof CsvError
      ? new Refusal('input', `The table cannot be read. ${error.message.slice(0, 200)}.`)
      : error
  }
}
