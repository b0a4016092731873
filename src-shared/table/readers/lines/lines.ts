import { faultsOf } from '@shared/ledger/corrections/decide-again'
import { isCorrection } from '@shared/ledger/corrections/corrections'
import type { Command } from '@shared/ledger/model/commands'
import { diceFields } from '@shared/ledger/model/dice'
import type { Entry } from '@shared/ledger/model/entries'
import { nobody } from '@shared/ledger/model/events'
import type { Audience } from '@shared/ledger/input/fields'
import { forPlayers } from '@shared/ledger/secrecy/faults'
import type { Step } from '@shared/ledger/model/state'
import { Telling, type ShownRoll, type Told } from '@shared/ledger/wording/telling'
import { flagsOf, type Slot, type Timeline } from '@shared/ledger/model/timeline'
import { joined } from '@shared/ledger/wording/words'
import { campaignState } from '@shared/table/base/campaign/campaign-state'
import { characters } from '@shared/table/base/characters/characters'
import { tellCorrection, type ToldCorrection } from './correction-lines'
import { withSeenLinks } from '@shared/table/base/seen-links'
import { withBotch } from '@shared/table/base/rolls/own-outcome'
import { changesOf, poolSum } from '@shared/table/base/pools/pool-changes'
import type { Game } from '@shared/table/base/game'
import { namesVeiled, veilFold, type VeiledFold } from '../secrecy/veiled-lines'
import { plainType, tellPlainly } from '../secrecy/plain-line'
import { diceRolled, rollSums, showRoll } from '@shared/table/base/rolls/rolls'
import type { Registry } from '@shared/table/base/assembly'
import type { Line, LineSummary } from '@shared/table/base/declaring/line'

/** A summary, and whether its audience is shown any of the entry's rolls. */
export interface IndexedLine {
  line: LineSummary
  hasRolls: boolean
}

/** An entry at its place in the timeline, folded and not yet committed. */
export interface FoldedEntry {
  timeline: Timeline
  entry: Entry
  slot: Slot
  step: Step
}

/** Words an entry for one audience. */
export function lineOf(registry: Registry, folded: FoldedEntry, audience: Audience): Line {
  const { slot } = folded
  const { command } = folded.step[audience]
  const { summary, told, telling } = word(registry, folded, audience)
  const { changes } = summary
  const rolls = telling.every(diceRolled).map(({ data }) => data)
  const subject = command && registry.rulebook.commands.get(command.type)?.subject?.(command)
  const isVeiled = (): boolean => namesVeiled(registry, folded.timeline, folded.step.storyteller)
  const line: Line = Object.assign(summary, {
    ...(audience === 'storyteller' && faultsOf(registry.rulebook, folded.timeline, slot, telling.before)),
    game:
      gameOf(registry.games, command) ??
      telling.after.find(characters, summary.characters[0] ?? nobody)?.game,
    numbersHidden: (audience === 'storyteller' && forPlayers(registry.rulebook, isVeiled)) || undefined,
    subject,
    aftermath: told.aftermath,
    rolls:
      slot.standing === 'live'
        ? (told.rolls ?? rolls.map(showRoll))
        : unreadDice(slot, registry.rulebook.sidesOf(slot.command)),
    sums: [
      ...rolls.flatMap(rollSums),
      ...(told.sums ?? []),
      ...changes.flatMap((change) => poolSum(telling, change, changes)),
    ],
  })
  const context = { telling, timeline: folded.timeline, parts: registry }
  return Object.assign(line, ...registry.features.map((feature) => feature.annotate?.(line, context)))
}

export function summaryOf(registry: Registry, folded: FoldedEntry, audience: Audience): IndexedLine {
  const { summary, telling } = word(registry, folded, audience)
  return { line: summary, hasRolls: telling.first(diceRolled) !== undefined }
}

function word(
  { rulebook, games, features }: Registry,
  { timeline, entry, slot, step }: FoldedEntry,
  audience: Audience,
): { summary: LineSummary; told: Told; telling: Telling } {
  const { after, events, command, told: outline, named = after }: VeiledFold = step[audience]
  const forStoryteller = audience === 'storyteller'
  const label = (id: string): string =>
    rulebook.labelOf(named.any(id)) ??
    (forStoryteller ? timeline.creatorOf(id)?.label : undefined) ??
    'someone'
  const telling = new Telling(after.base, after, events, label)
  const told: ToldCorrection = !command
    ? tellPlainly(rulebook, telling, [...after.changes.keys()])
    : isCorrection(command)
      ? tellCorrection(rulebook, timeline, entry, command, telling)
      : (outline ?? rulebook.command(command.type).tell(command, telling))
  const asides = features.flatMap((feature) => feature.asides?.(telling, { games, features }) ?? [])
  const involved = new Set(
    command ? rulebook.about(command).map((id) => rulebook.ownerOf(named.any(id))) : [],
  )
  for (const event of events) involved.add(event.character)
  involved.delete(nobody)
  const { day, scene, sceneName } = campaignState.get(after)
  // An insertion's own note and author belong to the correction.
  const own = forStoryteller ? entry.command : undefined
  // Field by field: spreading `told`, whose shape varies, costs more than the wording does.
  const summary = {
    sentence: told.sentence,
    detail: asides.length > 0 ? joined(told.detail, ...asides) : told.detail,
    outcome: withBotch(telling, told.outcome),
    layout: told.layout,
    target: told.target,
    targetCharacters: told.targetCharacters,
    entry: slot.entry,
    type: command?.type ?? plainType,
    characters: [...involved],
    changes: changesOf(games, telling),
    standing: slot.standing,
    // A flag or an orphan's reason quotes the Storyteller's figures, which may rest on secrets.
    reason: forStoryteller ? slot.reason : undefined,
    flags: forStoryteller ? flagsOf(slot).map((breach) => breach.message) : [],
    amended: slot.amended && (forStoryteller || !step.secret),
    inserted: entry.command.type === 'entry.insert' && (forStoryteller || !step.secret),
    secret: forStoryteller && step.secret,
    partlySeen: (forStoryteller && step.sight === 'part' && slot.standing === 'live') || undefined,
    at: entry.at,
    author: command?.author ?? own?.author,
    seat: entry.facts.seat,
    from: forStoryteller ? entry.facts.from : undefined,
    note: forStoryteller
      ? (command?.note ?? own?.note ?? entry.facts.from?.reason)
      : command?.note && withSeenLinks(named, command.note),
    override: forStoryteller ? (command?.override ?? own?.override) : undefined,
    day,
    scene,
    sceneName,
  } as LineSummary
  // The features fill in the fields that they add to that type.
  for (const feature of features) Object.assign(summary, feature.summarize?.(telling))
  return { summary, told, telling }
}

/**
 * Words the entry as the players get it, if they do. They get nothing that is undone or orphaned, no correction, and
 * nothing that `wordIt` fails on.
 */
export function asPlayersRead<Worded>(
  registry: Registry,
  folded: FoldedEntry,
  wordIt: (shown: FoldedEntry) => Worded,
): Worded | undefined {
  const { timeline, slot, step } = folded
  if (step.sight === 'none' || slot.standing !== 'live' || isCorrection(slot.command)) return undefined
  return forPlayers(registry.rulebook, () => {
    const players = veilFold(registry, timeline, step.players)
    return players && wordIt({ ...folded, step: { ...step, players } })
  })
}

function gameOf(games: readonly Game[], command?: Command): string | undefined {
  return games.find(
    (game) => game.name === command?.game || game.commands.some(({ type }) => type === command?.type),
  )?.name
}

/** An entry that is out of force keeps its dice on show. */
function unreadDice({ command, rolled }: Slot, sides: number): ShownRoll[] {
  return [...diceFields(command)].map(([path, { faces }]) => ({
    dice: faces.map((face) => ({ face, mark: 'plain' })),
    sides,
    source: rolled.includes(path) ? 'app' : 'typed',
  }))
}
