import { undosOf, type Correction } from '@shared/ledger/corrections/corrections'
import type { Entry } from '@shared/ledger/model/entries'
import { say, type Told } from '@shared/ledger/wording/telling'
import type { Timeline } from '@shared/ledger/model/timeline'
import { describeEdit } from '../characters/edits'

/** Whether an undo puts its entry back in force: every second one in a chain does. */
export function isRedo(timeline: Timeline, undo: number): boolean {
  return undosOf(timeline, timeline.aimOf(undo) ?? 0).findIndex((link) => link.number === undo) % 2 === 1
}

export function tellCorrection(
  timeline: Timeline,
  { number }: Entry,
  correction: Correction,
): Told & { target?: number } {
  const target = timeline.aimOf(number) ?? 0
  const told = (what: string, detail?: string): Told & { target: number } => ({
    sentence: say`Entry ${target} is ${what}.`,
    detail,
    target,
  })
  switch (correction.type) {
    case 'entry.undo':
      return told(isRedo(timeline, number) ? 'redone' : 'undone')
    case 'entry.amend':
      return told(
        'amended',
        describeEdit(correction.changes, (id) => timeline.creatorOf(id)?.label),
      )
    case 'entry.rule':
      return told('let stand', correction.ruling)
    case 'entry.reveal':
      return told('revealed')
    case 'entry.insert':
      throw new Error('An insertion is worded as the command that it plays.')
  }
}
