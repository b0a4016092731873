import type { CommandType } from '@shared/ledger/deciding/command-types'
import type { Command } from '@shared/ledger/model/commands'
import { isEvent, nobody } from '@shared/ledger/model/events'
import type { Timeline } from '@shared/ledger/model/timeline'
import { WritableWorld, type World } from '@shared/ledger/model/world'
import type { Fold } from '@shared/ledger/secrecy/sight'
import { bareOutcome, Telling, type Told } from '@shared/ledger/wording/telling'
import { counted } from '@shared/ledger/wording/words'
import { diceRolled } from '@shared/table/base/rolls/rolls'
import { daysPassed } from '@shared/table/base/time/clock'
import type { Registry } from '@shared/table/base/assembly'
import { VeiledWorld } from './veiled-world'

/** An entry for the players, less the hidden numbers. `told` stands in for its command's own wording. */
export interface VeiledFold extends Fold {
  told?: Told
  /** The table that its labels come from. */
  named?: World
}

function sentenceOf(type: CommandType, command: Command, telling: Telling): Told {
  const days = telling.first(daysPassed)?.data.days
  return {
    sentence: type.tell(command, new Telling(telling.before, telling.after, [], telling.label)).sentence,
    detail: days ? counted(days, 'day passes', 'days pass') : undefined,
    outcome: bareOutcome(type.tell(command, telling).outcome),
  }
}

/** Whether an entry names a character whose numbers are hidden, or something that she takes part in. */
export function namesVeiled({ rulebook }: Registry, timeline: Timeline, { after, command }: Fold): boolean {
  if (timeline.veiled().isEmpty || !command || !rulebook.commands.has(command.type)) return false
  return new VeiledWorld(after, rulebook, timeline).veilsAnyIn(command)
}

/** What is left of the players' fold of an entry once the hidden numbers are out of it, if anything is. */
export function veilFold(registry: Registry, timeline: Timeline, fold: Fold): VeiledFold | undefined {
  const veiled = timeline.veiled()
  if (veiled.isEmpty) return fold
  const { rulebook } = registry
  const now = new VeiledWorld(fold.after, rulebook, timeline)
  const after = new WritableWorld(new VeiledWorld(fold.after.base, rulebook, timeline), fold.after.revision)
  for (const id of fold.after.changes.keys()) {
    const subject = now.any(id)
    if (subject) after.put(subject)
  }
  const events = fold.events.filter(
    (event) => !veiled.has(event.character) || rulebook.sightOf(event).shown === 'numberless',
  )
  const touchesOthers = events.some(({ character }) => character !== nobody && !veiled.has(character))
  const rest = { after, events, named: fold.after }
  const plain = touchesOthers ? rest : undefined

  const { command } = fold
  if (!command) return plain
  if (!now.veilsAnyIn(command)) return { ...rest, command }
  const type = rulebook.command(command.type)
  const { outline } = type.players
  if (outline === 'nothing') return plain
  if (outline === 'whole') return { ...rest, command }
  if (outline === 'others') return plain && { ...rest, command }
  const label = (id: string): string => now.labelOf(id)
  const whole = new Telling(fold.after.base, fold.after, fold.events, label)
  const told =
    outline === 'sentence'
      ? sentenceOf(type, command, whole)
      : outline(command, { whole, telling: new Telling(after.base, after, events, label) })
  // A roll with no roller here is one that resists hers, and its dice would hint at her numbers.
  const shown = events.filter((event) => event.character !== nobody || !isEvent(event, diceRolled))
  return { ...rest, events: shown, command, told }
}
