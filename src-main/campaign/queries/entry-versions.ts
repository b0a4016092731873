import { isUndone } from '@shared/ledger/corrections/corrections'
import type { Entry } from '@shared/ledger/model/entries'
import type { Timeline } from '@shared/ledger/model/timeline'
import { isRedo } from '@shared/table/readers/lines/correction-lines'
import { describeEdit } from '@shared/table/base/sheets/edits'
import type { Version } from '@shared/table/base/declaring/reader'
import type { StoredTimeline } from '@main/store/projections/timeline'
import type { Line } from '@shared/table/base/declaring/line'
import { wordEntries } from './wording'

const mostVersions = 50
const undoneThings: Record<string, string> = {
  'entry.amend': 'Amendment',
  'entry.rule': 'Ruling',
  'entry.reveal': 'Reveal',
}

function whatItDid(timeline: Timeline, { number, command }: Entry, entry: number): string {
  if (number === entry) return command.type === 'entry.insert' ? 'Inserted' : 'Written'
  const aim = timeline.aimOf(number) ?? 0
  const redo = command.type === 'entry.undo' && isRedo(timeline, number)
  if (aim === entry) {
    if (command.type === 'entry.amend')
      return `Amended: ${describeEdit(command.changes as object, (id) => timeline.creatorOf(id)?.label) || 'no change'}`
    if (command.type === 'entry.rule') return `Let stand: ${String(command.ruling)}`
    if (command.type === 'entry.reveal') return 'Revealed'
    return redo ? 'Redone' : 'Undone'
  }
  if (timeline.aimOf(aim) !== entry) return 'Re-decided after a correction'
  return `${undoneThings[timeline.entry(aim)?.command.type ?? '']} ${redo ? 'redone' : 'undone'}`
}

/** An entry as it was first written, then as each correction left it. `now` is its line in `timeline`. */
export function versionsOf(timeline: StoredTimeline, now: Line): Version[] {
  const { entry } = now
  const [first = entry, ...later] = timeline.versionsOf(entry)
  return [first, ...later.slice(-mostVersions)].flatMap((by) => {
    const maker = timeline.entry(by) as Entry
    const { author, note } = maker.command
    const lines = by === timeline.head ? [now] : wordEntries(timeline.asOf(by), [entry], 'storyteller')
    return lines.map((line) => ({
      by,
      at: maker.at,
      author: author ?? maker.facts.seat,
      note,
      what: whatItDid(timeline, maker, entry),
      line,
      undoable: maker.command.type in undoneThings && timeline.aimOf(by) === entry && !isUndone(timeline, by),
    }))
  })
}
