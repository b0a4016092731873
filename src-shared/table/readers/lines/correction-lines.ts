import { difference, uniq } from 'es-toolkit'
import { commandOf, type Correction } from '@shared/ledger/corrections/corrections'
import type { Rulebook } from '@shared/ledger/deciding/rulebook'
import type { Entry } from '@shared/ledger/model/entries'
import { say, type Telling, type Told } from '@shared/ledger/wording/telling'
import { playedBy, type Timeline } from '@shared/ledger/model/timeline'
import { describeEdit } from '@shared/table/base/sheets/edits'

export interface ToldCorrection extends Told {
  target?: number
  targetCharacters?: { id: string; name: string }[]
}

/** Whether an undo puts its entry back in force: every second one in a chain does. */
export function isRedo(timeline: Timeline, undo: number): boolean {
  return timeline.undosOf(timeline.aimOf(undo) ?? 0).indexOf(undo) % 2 === 1
}

/** The ids that an entry names as it was first written, and those that an amendment puts in it. */
function idsOf(rulebook: Rulebook, written: Entry, changes: Record<string, unknown> = {}): string[] {
  const command = playedBy(commandOf(rulebook, written))
  return [...rulebook.idsIn(command), ...rulebook.idsIn({ ...changes, type: command.type })]
}

function whatItDoes(
  timeline: Timeline,
  number: number,
  correction: Correction,
  label: Telling['label'],
): [string, string?] {
  switch (correction.type) {
    case 'entry.undo':
      return [isRedo(timeline, number) ? 'redone' : 'undone']
    case 'entry.amend':
      return ['amended', describeEdit(correction.changes, (id) => timeline.creatorOf(id) && label(id))]
    case 'entry.rule':
      return ['let stand', correction.ruling]
    case 'entry.reveal':
      return ['revealed']
    case 'entry.insert':
      throw new Error('An insertion is worded as the command that it plays.')
  }
}

/** A correction says whom and what its entry is about, so that a search for either finds it. */
export function tellCorrection(
  rulebook: Rulebook,
  timeline: Timeline,
  { number }: Entry,
  correction: Correction,
  { after, label }: Telling,
): ToldCorrection {
  const target = timeline.aimOf(number) ?? 0
  const played = timeline.entry(timeline.aimOf(target) ?? target) as Entry
  const ids = idsOf(rulebook, played, 'changes' in correction ? correction.changes : undefined)
  const characters = uniq(ids.flatMap((id) => rulebook.ownerOf(after.any(id)) || []))
  const about = uniq(difference(ids, characters).map(label)).join(', ')
  const [what, detail] = whatItDoes(timeline, number, correction, label)
  return {
    sentence: say`Entry ${target} is ${what}.`,
    detail: [about, detail].filter(Boolean).join(': ') || undefined,
    target,
    targetCharacters: characters.map((id) => ({ id, name: label(id) })),
  }
}
