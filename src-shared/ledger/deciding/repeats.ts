import { cloneDeep, isEqual } from 'es-toolkit'
import { get, isEmpty, unset } from 'es-toolkit/compat'
import { commandOf } from '../corrections/corrections'
import type { Command } from '../model/commands'
import type { Entry } from '../model/entries'
import { playedBy } from '../model/timeline'
import type { Rulebook } from './rulebook'

/** An entry's command as it was called, without the dice, the id and the meaning that the app filled in. A part that `like` has is kept. */
export function askedBy(rulebook: Rulebook, entry: Entry, like?: Command): Command {
  const { facts } = entry
  const asked = cloneDeep(commandOf(rulebook, entry))
  // An upcaster gives a record to a command that was stored without one.
  const records = Object.keys(rulebook.commands.get(playedBy(asked).type)?.meant ?? {})
  const upcast = records.filter((field) => !(field in playedBy(entry.command)))
  for (const path of [
    ...(facts.rolled ?? []),
    ...(facts.meant ?? []),
    ...upcast,
    ...(facts.named ? ['id'] : []),
  ]) {
    unset(playedBy(asked), path)
    // The app may have made a part of the command only to hold its dice.
    const holder = path.split('.').slice(0, -1)
    if (holder.length > 0 && !get(like && playedBy(like), holder) && isEmpty(get(playedBy(asked), holder)))
      unset(playedBy(asked), holder)
  }
  return asked
}

/** Whether a call is a retry of the one that made an entry. */
export function repeats(rulebook: Rulebook, command: Command, first: Entry): boolean {
  return isEqual(askedBy(rulebook, first, command), command)
}
