import { uniq } from 'es-toolkit'
import { isCorrection } from '../ledger/corrections'
import { diceFields } from '../ledger/dice'
import type { Entry, Standing } from '../ledger/entries'
import { isEvent, nobody } from '../ledger/events'
import type { Audience } from '../ledger/fields'
import type { Rulebook } from '../ledger/rulebook'
import type { Step } from '../ledger/state'
import { sum, term } from '../ledger/sum'
import { plainText, shownSum, Telling, type ShownRoll, type ShownSum, type Told } from '../ledger/telling'
import { flagsOf, type Slot, type Timeline } from '../ledger/timeline'
import type { World } from '../ledger/world'
import { campaign } from './campaign'
import { characters } from './characters'
import { tellCorrection } from './correction-lines'
import type { Game } from './game'
import { findGauge, poolChanged, poolOpened } from './pools'
import { diceRolled, rollSums, showRoll } from './rolls'
import { openNight } from './nights'

/** The ledger's rulebook, and the games that it was gathered from. */
export interface Books {
  rulebook: Rulebook
  games: readonly Game[]
}

export interface Change {
  character: string
  name: string
  pool: string
  label: string
  by: number
  reasons: string[]
  debt: boolean
  /** The pool began here, at `by`. */
  opening: boolean
}

/** An entry as people read it. */
export interface Line extends Told {
  entry: number
  type: string
  game?: string
  subject?: string
  characters: string[]
  rolls: ShownRoll[]
  sums: ShownSum[]
  changes: Change[]
  standing: Standing
  /** Why it is orphaned. */
  reason?: string
  /** The rules that it breaks, until the Storyteller settles it. */
  flags: string[]
  amended: boolean
  inserted: boolean
  /** For an undo, amendment, ruling or reveal: the entry that it is aimed at. */
  target?: number
  secret: boolean
  at: string
  author?: string
  note?: string
  override?: string
  day: number
  scene: number
  sceneName: string | null
  /** The id of the game night that it falls in. */
  night?: string
}

/** Words an entry for one audience. Call it before the step is committed. */
export function lineOf(
  books: Books,
  timeline: Timeline,
  entry: Entry,
  slot: Slot,
  step: Step,
  audience: Audience,
): Line {
  const { rulebook, games } = books
  const { after, events } = step[audience]
  const { command } = slot
  const telling = new Telling(after.base, after, events, (id) =>
    labelOf(rulebook, timeline, after, id, audience),
  )
  const told = isCorrection(command)
    ? tellCorrection(timeline, entry, command)
    : rulebook.command(command.type).tell(command, telling)
  const rolls = telling.every(diceRolled).map(({ data }) => data)
  const asides = games.flatMap((game) => game.asides?.(telling) ?? [])
  const changes = changesOf(games, telling)
  const about = rulebook.about(command)
  const involved = uniq([
    ...about.flatMap((id) => ownerOf(after, id)),
    ...events.map((event) => event.character),
  ]).filter((id) => id !== nobody)
  const { day, scene, sceneName } = campaign.get(after)
  const forStoryteller = audience === 'storyteller'
  return {
    ...told,
    ...(asides.length > 0 && { detail: [told.detail, ...asides].filter(Boolean).join('; ') }),
    entry: slot.entry,
    type: command.type,
    game: gameOf(games, slot, after.find(characters, involved[0] ?? nobody)?.game),
    subject: rulebook.commands.get(command.type)?.subject?.(command),
    characters: involved,
    rolls: slot.standing === 'live' ? (told.rolls ?? rolls.map(showRoll)) : unreadDice(slot),
    sums: [
      ...rolls.flatMap(rollSums),
      ...(told.sums ?? []),
      ...changes.flatMap((change) => poolSum(telling, change, changes)),
    ],
    changes,
    standing: slot.standing,
    // A flag or an orphan's reason quotes the Storyteller's figures, which may rest on secrets.
    reason: forStoryteller ? slot.reason : undefined,
    flags: forStoryteller ? flagsOf(slot).map((breach) => breach.message) : [],
    amended: slot.amended,
    inserted: entry.command.type === 'entry.insert',
    secret: step.secret,
    at: entry.at,
    author: command.author ?? entry.command.author,
    note: command.note ?? entry.command.note,
    override: forStoryteller ? (command.override ?? entry.command.override) : undefined,
    day,
    scene,
    sceneName,
    night: (openNight(after) ?? openNight(after.base))?.id,
  }
}

/** Players are shown no secret entry, and none of the corrections themselves. */
export function isShownToPlayers(slot: Slot, step: Step): boolean {
  return !step.secret && !isCorrection(slot.command)
}

function labelOf(
  rulebook: Rulebook,
  timeline: Timeline,
  world: World,
  id: string,
  audience: Audience,
): string {
  const subject = world.any(id)
  if (subject) return rulebook.kindOf(subject).label(subject)
  return (audience === 'storyteller' ? timeline.creatorOf(id)?.label : undefined) ?? 'someone'
}

/** The character that an id names, or that its subject belongs to. */
function ownerOf(world: World, id: string): string[] {
  const subject = world.any(id)
  if (subject?.kind === characters.name) return [id]
  return subject && 'character' in subject && typeof subject.character === 'string' ? [subject.character] : []
}

function gameOf(games: readonly Game[], { command }: Slot, fallback?: string): string | undefined {
  const owner = games.find(
    (game) => game.name === command.game || game.commands.some(({ type }) => type === command.type),
  )
  return owner?.name ?? fallback
}

/** An entry that is out of force keeps its dice on show. */
function unreadDice({ command, rolled }: Slot): ShownRoll[] {
  return [...diceFields(command)].map(([path, { faces }]) => ({
    dice: faces.map((face) => ({ face, mark: 'plain' })),
    sides: path.endsWith('die') ? 20 : 10,
    source: rolled.includes(path) ? 'app' : 'typed',
  }))
}

function changesOf(games: readonly Game[], { events, after }: Telling): Change[] {
  const changes: Change[] = []
  const add = (id: string, pool: string, by: number, reason: string, opening: boolean): void => {
    const character = after.find(characters, id)
    const gauge = findGauge(games, character, pool)
    if (!character || !gauge) return
    const known = changes.find((change) => change.character === id && change.pool === pool)
    if (known) Object.assign(known, { by: known.by + by, reasons: uniq([...known.reasons, reason]) })
    else
      changes.push({
        character: id,
        name: character.name,
        pool,
        label: gauge.label,
        by,
        reasons: [reason],
        debt: gauge.debt,
        opening,
      })
  }
  for (const event of events) {
    if (isEvent(event, poolChanged))
      add(event.character, event.data.pool, event.data.by, event.data.reason, false)
    if (isEvent(event, poolOpened))
      add(event.character, event.data.pool, event.data.start, 'Started with', true)
  }
  return changes
}

function poolSum(
  telling: Telling,
  { character, name, pool, label, debt, opening, by }: Change,
  all: Change[],
): ShownSum[] {
  if (opening) return by === 0 ? [] : [shownSum(label, sum(term('Started with', by)), { debt })]
  const held =
    telling.before.find(characters, character)?.pools.find((candidate) => candidate.name === pool)?.value ?? 0
  const terms = telling
    .every(poolChanged)
    .filter((event) => event.character === character && event.data.pool === pool)
    .flatMap(({ data }) => data.terms ?? [term(data.reason, data.by)])
  const several = all.some((change) => change.character !== character)
  return [
    shownSum(several ? `${name}’s ${label}` : label, sum(term(`${name} held`, held), ...terms), { debt }),
  ]
}

/** What the full-text index holds for a line. */
export function searchWords(line: Line): string {
  const changes = line.changes.flatMap((change) => (change.opening ? [] : [change.name, change.label]))
  const parts = [
    plainText(line.sentence),
    line.detail,
    line.outcome?.result && line.outcome.text,
    ...changes,
    line.note,
    line.author,
    line.override,
  ]
  return uniq(parts.filter(Boolean)).join(' ')
}
