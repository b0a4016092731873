/** How people write values in a spreadsheet's cells. Each reader gives undefined for a cell that is not of its kind. */

/** A dash is 0 where a number is wanted, and nothing elsewhere. */
export const isDash = (cell: string): boolean => /^[-–—−]$/.test(cell)

/** Commas part the items only where nothing stronger does, so that an item can hold one. */
export function itemsOf(cell: string): string[] {
  return cell
    .split(/[;|\r\n]/.test(cell) ? /[;|\r\n]/ : ',')
    .map((item) => item.trim())
    .filter(Boolean)
}

/** A spreadsheet may write 3 as 3.0, 3,00 or 3E+00. Three decimals could be thousands, and are not guessed at. */
function wholeOf(written: string): number | undefined {
  const cell = written.normalize('NFKC')
  if (isDash(cell)) return 0
  const dots = /^([●•⬤⚫■★◆]*)[○◦◯⚪□☆◇]*$/.exec(cell.replace(/\s|\uFE0F/g, ''))
  if (dots?.[0]) return dots[1]?.length
  const value = /^\+?\d+([.,]\d\d?)?(e\+?\d+)?$/i.test(cell) ? Number(cell.replace(',', '.')) : NaN
  return Number.isInteger(value) ? value : undefined
}

/** "4/6", "4 of 6" */
export function fractionOf(cell: string): { value: number; of: number } | undefined {
  const [value, of] = /^(\d+)\s*(?:\/|of)\s*(\d+)$/i.exec(cell)?.slice(1).map(Number) ?? []
  return value === undefined || of === undefined ? undefined : { value, of }
}

export function numberOf(cell: string): number | undefined {
  return wholeOf(cell) ?? fractionOf(cell)?.value
}

/** A health track's penalties are written with their minus signs or without: "0 -1 -1 -2". */
export function numbersOf(cell: string): number[] | undefined {
  const items = cell.split(/[\s,;|/]+/).filter(Boolean)
  const numbers = items.flatMap((item) => wholeOf(item.replace(/^[-−–]/, '')) ?? [])
  return numbers.length === items.length ? numbers : undefined
}

function pairsOf(cell: string, pattern: RegExp): [string, string][] | undefined {
  const pairs = itemsOf(cell).map((item) => pattern.exec(item))
  return pairs.every((pair) => pair) ? pairs.map((pair) => [pair?.[1] ?? '', pair?.[2] ?? '']) : undefined
}

/** "Fire 25, Sword 5w", "Allies ●●" */
export function ratingsOf(cell: string): object | undefined {
  const pairs = pairsOf(cell, /^(.{1,200}?)[\s:=]+(\d\w*|[●•○]+)$/)
  return pairs && Object.fromEntries(pairs.map(([name, rating]) => [name, wholeOf(rating) ?? rating]))
}

/** "Firearms: Pistols; Melee (Knives)" */
export function textsOf(cell: string): object | undefined {
  const pairs = pairsOf(cell, /^([^:=(]{0,199}[^:=(\s])\s*[:=(]\s*(.{1,200}?)\)?$/)
  return pairs && Object.fromEntries(pairs)
}
