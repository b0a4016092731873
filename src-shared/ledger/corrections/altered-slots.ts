import { aimFor, firstSlot, correctedSlot } from './corrections'
import { breachesFound, emptySet, type Emptied, type Entry, type EventRow } from '../model/entries'
import type { Rulebook } from '../deciding/rulebook'
import { needSlot, type Slot, type Timeline } from '../model/timeline'

/** Every slot that a stored correction adds or alters. It reads what was decided, and decides nothing. */
export function slotsAfter(
  rulebook: Rulebook,
  timeline: Timeline,
  correction: Entry,
  rows: readonly EventRow[],
): Slot[] {
  const slots = new Map([[correction.number, firstSlot(timeline, correction)]])
  const alter = (entry: number, change: Partial<Slot>): void => {
    slots.set(entry, { ...(slots.get(entry) ?? needSlot(timeline, entry)), ...change })
  }

  if (correction.command.type !== 'entry.insert') {
    const { slot } = correctedSlot(rulebook, timeline, correction)
    slots.set(slot.entry, slot)
  }
  if (correction.command.type === 'entry.undo') {
    // An amendment, ruling or reveal has no events to replace, so no row says that it is undone.
    const root = needSlot(timeline, aimFor(timeline, correction.command))
    if (timeline.aimOf(root.entry))
      alter(root.entry, { standing: root.standing === 'undone' ? 'live' : 'undone' })
  }
  for (const { forEntry, type, data } of rows) {
    if (type === breachesFound) {
      alter(forEntry, { breaches: JSON.parse(data) })
    } else {
      const { standing, reason }: Emptied = type === emptySet ? JSON.parse(data) : { standing: 'live' }
      alter(forEntry, { setBy: correction.number, standing, reason })
    }
  }
  return [...slots.values()]
}
