import type { Rulebook } from '../deciding/rulebook'
import type { Entry, Respelling } from '../model/entries'
import type { Slot, Timeline } from '../model/timeline'
import type { World } from '../model/world'
import { aimFor, isCorrection, withRespellings } from './corrections'
import { namesPart, respelt } from './respelling'

/**
 * Gives each later entry as a correction's respellings leave it. An undo or a redo takes back the respellings of the
 * step before it, so that an entry which was spelt right all along is never given a mistake.
 */
export function followerOf(
  rulebook: Rulebook,
  timeline: Timeline,
  correction: Entry,
  found: readonly Respelling[],
): (slot: Slot, before: World) => Slot {
  const root = correction.command.type === 'entry.undo' ? aimFor(timeline, correction.command) : undefined
  const undos = root === undefined ? [] : timeline.undosOf(root)
  const takenBack = undos.at(-1) ?? root
  const undone = undos.length % 2 === 0 ? root : undefined
  return (slot, before) => {
    if (isCorrection(slot.command) || (found.length === 0 && !slot.respellings)) return slot
    const { respellings = [] } = slot
    const kept = respellings.filter(({ by }) => by !== takenBack)
    const base = kept.length < respellings.length ? withRespellings(rulebook, timeline, slot, kept) : slot
    if (slot.entry < (undone ?? 0) && !slot.amended) return base
    // An ability is found under its sphere's new name, so each is tried on the command as those before it leave it.
    const added: Respelling[] = []
    for (const one of found)
      if (namesPart(rulebook, respelt(rulebook, base.command, added), one, before)) added.push(one)
    return added.length > 0 ? withRespellings(rulebook, timeline, slot, [...kept, ...added]) : base
  }
}
