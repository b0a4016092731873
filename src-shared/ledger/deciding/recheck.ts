import { isEqual } from 'es-toolkit'
import { parseCommand } from '../corrections/corrections'
import { breachesFound, emptySet, sameRows, type Emptied, type Entry, type EventRow } from '../model/entries'
import { plan, type Planning } from './plan'
import { Refusal, ruleNames } from '../model/refusal'

/** Leaves out the messages, which a later release is free to word better. */
function essence(row: EventRow): EventRow {
  if (row.type === breachesFound) return { ...row, data: JSON.stringify(ruleNames(JSON.parse(row.data))) }
  if (row.type === emptySet)
    return { ...row, data: JSON.stringify((JSON.parse(row.data) as Emptied).standing) }
  return row
}

/** Decides a stored entry again from its stored dice, and says what is wrong with it, if anything is. */
export function misdecided(
  planning: Omit<Planning, 'roller'>,
  entry: Entry,
  rows: readonly EventRow[],
): string | undefined {
  const { waived, ...facts } = entry.facts
  try {
    parseCommand(planning.rulebook, entry.command)
    const again = plan(planning, { ...entry, facts })
    if (!sameRows(again.rows.map(essence), rows.map(essence)))
      return 'records an outcome that its dice do not give'
    return isEqual(ruleNames(again.entry.facts.waived), ruleNames(waived))
      ? undefined
      : 'records an override that does not fit it'
  } catch (error) {
    if (error instanceof Refusal) return `could not have been accepted (${error.message.replace(/\.$/, '')})`
    throw error
  }
}
