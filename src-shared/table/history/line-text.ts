import { plainText, type ShownRoll, type ShownSum } from '@shared/ledger/wording/telling'
import { figure, signed } from '@shared/ledger/wording/words'
import type { Change, Line } from './lines'

export function changeText({ by, label }: Change): string {
  return `${signed(by)} ${label}`
}

export function rollText({ dice, against, reading }: ShownRoll): string {
  return [dice.length > 0 ? `[${dice.map((die) => die.face).join(' ')}]` : reading, against]
    .filter(Boolean)
    .join(' ')
}

export function sumText({ label, terms, total }: ShownSum): string {
  const items = terms.map(([name, value], index) => `${name} ${index === 0 ? figure(value) : signed(value)}`)
  return `${label} ${typeof total === 'number' ? figure(total) : total}: ${items.join(', ')}`
}

/** How an entry is marked: undone, flagged and so on. */
export function marksOf(line: Line): string[] {
  const marks = [
    line.standing !== 'live' && line.standing,
    line.flags.length > 0 && 'flagged',
    line.amended && 'amended',
    line.inserted && 'inserted',
    line.override !== undefined && 'allowed anyway',
    line.secret ? 'secret' : line.partlySeen === true && 'partly secret',
    line.seat !== undefined && `from ${line.seat}`,
  ]
  return marks.filter((mark) => mark !== false)
}

/** An entry on one line of plain text, without its number. */
export function lineText(line: Line): string {
  const changes = line.changes.filter((change) => !change.opening)
  const several = changes.some((change) => change.character !== line.characters[0])
  const results = [
    line.outcome?.text,
    ...changes.map((change) => (several ? `${change.name} ` : '') + changeText(change)),
  ].filter(Boolean)
  const parts = [
    plainText(line.sentence),
    line.detail && `(${line.detail})`,
    ...line.rolls.map(rollText),
    results.length > 0 && `→ ${results.join(', ')}`,
    ...marksOf(line).map((mark) => `{${mark}}`),
  ]
  return parts.filter(Boolean).join(' ')
}

/** What unfolding an entry adds, a line each. */
export function unfoldedText(line: Line, withSums: boolean): string[] {
  return [
    ...(withSums ? line.sums.map(sumText) : []),
    ...(line.note ? [`Note: ${line.note}`] : []),
    ...(line.override ? [`Allowed: ${line.override}`] : []),
    ...line.flags,
  ]
}
