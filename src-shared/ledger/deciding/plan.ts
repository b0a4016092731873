import { isEqual } from 'es-toolkit'
import {
  firstSlot,
  isCorrection,
  correctedSlot,
  aimFor,
  type Correction,
  type CorrectedSlot,
} from '../corrections/corrections'
import { checkDiceKept } from '../corrections/amended-dice'
import { followerOf } from '../corrections/following'
import { respellingsBy } from '../corrections/respelling'
import type { Roller } from '../model/dice'
import { toRow, type Entry, type EventRow } from '../model/entries'
import { mergePatch } from '../model/patch'
import { shareOfWay, type Place } from '../model/places'
import { atOnce, type Stages } from '../model/stages'
import { Divergence, type KnownStates } from '../corrections/divergence'
import { Redecision, type Auditor, type KnockOn, type Witness } from '../corrections/redecide'
import { Refusal, ruleNames, ruleRefusal } from '../model/refusal'
import type { Rulebook } from './rulebook'
import { flagsOf, needSlot, playedBy, type Slot, type Timeline } from '../model/timeline'
import { decide, type Decided } from './decide'
import type { World } from '../model/world'
import { envelope } from '../input/fields'

/** What writing an entry would add to the log, and what the table would then be. */
export interface Plan {
  entry: Entry
  rows: EventRow[]
  world: World
  /** For an undo, amendment or insertion, unless it is a preview that needs dice. */
  knockOn?: KnockOn[]
  cleared?: number[]
}

export interface Planning {
  rulebook: Rulebook
  timeline: Timeline
  /** The table now, as the Storyteller sees it. */
  world: World
  /** Absent for a preview and for the audit, which roll nothing. */
  roller?: Roller
  witness?: Witness
  /** Without them, a correction is decided again to the timeline's end. */
  known?: KnownStates
  /** Places that a correction must decide again even where nothing can differ, in order. */
  mustVisit?: readonly Place[]
  /** Given by the audit, whose entry is a stored one and so is held to no limit on input. */
  auditor?: Auditor
}

/** Decides the next entry. It writes nothing, but fills the entry's dice and facts in. */
export function plan(planning: Planning, entry: Entry): Plan {
  return atOnce(planInStages(planning, entry))
}

export function* planInStages(planning: Planning, entry: Entry): Stages<Plan> {
  const { command } = entry
  if (isCorrection(command)) return yield* planCorrection(planning, entry, command)
  const decided = decideNew(planning, planning.world, entry)
  return { entry, rows: decided.events.map((event) => toRow(entry.number, event)), world: decided.world }
}

function decideNew({ rulebook, timeline, roller, auditor }: Planning, world: World, entry: Entry): Decided {
  const command = playedBy(entry.command)
  const taken = rulebook
    .claimedBy(command)
    .find((id, index, all) => all.indexOf(id) < index || timeline.creatorOf(id))
  if (taken) throw new Refusal('state', `The id “${taken}” is taken.`, 'id', 'That is in the ledger already.')
  const decided = decide(
    rulebook,
    world,
    {
      command,
      rolled: entry.facts.rolled ?? [],
      revision: entry.revision,
      isNewInput: !auditor,
      isTaken: (id) => timeline.creatorOf(id) !== undefined,
      seat: entry.facts.seat,
    },
    roller,
  )
  if (entry.facts.seat === undefined) waive(entry, { command, breaches: decided.breaches, waived: [] })
  else if (decided.breaches.length > 0) entry.facts.flagged = decided.breaches
  const { rolled, recorded } = decided
  if (rolled.length > 0) entry.facts.rolled = rolled
  if (recorded.length > 0) entry.facts.meant = recorded
  return decided
}

/** A new or amended command passes its breaches only by an override: its own, or its correction's. */
function waive(entry: Entry, slot: Pick<Slot, 'command' | 'breaches' | 'waived'>): void {
  const flags = flagsOf(slot)
  if (flags.length === 0) return
  if (!entry.command.override && !slot.command.override) throw ruleRefusal(flags)
  entry.facts.waived = flags
}

function* planCorrection(planning: Planning, entry: Entry, correction: Correction): Stages<Plan> {
  const { timeline, world } = planning
  switch (correction.type) {
    case 'entry.insert':
      needPlayed(timeline, correction.before, 'before')
      return yield* planInsertion(planning, entry)
    case 'entry.amend':
      if (!planning.auditor) checkChanges(planning, needSlot(timeline, correction.entry), correction.changes)
      needPlayed(timeline, correction.entry, 'entry')
      return yield* planAmendment(planning, entry)
    case 'entry.undo':
      return yield* planUndo(planning, entry, needSlot(timeline, correction.entry))
    case 'entry.rule': {
      const flags = flagsOf(needSlot(timeline, correction.entry))
      if (flags.length > 0 && !correction.keepFlag) entry.facts.waived = flags
      return { entry, rows: [], world }
    }
    case 'entry.reveal': {
      const { command, revealed } = needSlot(timeline, correction.entry)
      if (!command.secret || revealed)
        throw new Refusal('state', `Entry ${correction.entry} is not marked secret.`, 'entry')
      return { entry, rows: [], world }
    }
  }
}

function needPlayed(timeline: Timeline, entry: number, field: string): void {
  const { command, standing } = needSlot(timeline, entry, field)
  if (isCorrection(command))
    throw new Refusal('state', `Entry ${entry} is a correction. It can only be undone.`, field)
  if (standing === 'undone') throw new Refusal('state', `Entry ${entry} is undone. Redo it first.`, field)
}

function checkChanges({ rulebook, world }: Planning, slot: Slot, changes: Record<string, unknown>): void {
  const { command } = slot
  if (isCorrection(command)) return
  for (const field of ['type', 'id', 'key']) {
    if (field in changes && (changes[field] ?? undefined) !== command[field]) {
      throw new Refusal('input', `An amendment cannot change an entry’s “${field}”.`, field)
    }
  }
  const amended = rulebook.parse(mergePatch(command, changes), command)
  if (!isEqual(rulebook.claimedBy(amended), rulebook.claimedBy(command))) {
    throw new Refusal('input', 'An amendment cannot change the ids that an entry took.', 'id')
  }
  checkDiceKept(slot, amended, (id) => !world.any(id))
}

const noneKnown: KnownStates = { before: () => undefined, shortestLeap: Infinity }

function redecideFrom(
  { rulebook, timeline, witness, auditor, known = noneKnown }: Planning,
  slot: Slot,
): Redecision {
  const divergence = new Divergence(rulebook, timeline, slot.place, known, 'storyteller')
  return new Redecision(rulebook, timeline, divergence, { witness, auditor })
}

function* finish(
  { rulebook, timeline, mustVisit }: Planning,
  entry: Entry,
  corrected: Slot,
  redecision: Redecision,
): Stages<Plan> {
  const { divergence } = redecision
  // Only a change to an entry's words can respell anything. Adding or undoing a whole entry cannot.
  const isReworded = !isEqual((timeline.slot(corrected.entry) ?? corrected).command, corrected.command)
  const respellings = isReworded
    ? respellingsBy(rulebook, entry, redecision.found, divergence.recorded.storyteller, redecision.world)
    : []
  const follower = followerOf(rulebook, timeline, entry, respellings)
  for (const slot of divergence.slots(timeline, mustVisit)) {
    redecision.follow(slot, follower(slot, redecision.world))
    yield shareOfWay(corrected.place, slot.place, timeline.head)
  }
  const { rows, knockOn, cleared, world } = redecision
  return { entry, rows, knockOn, cleared, world }
}

function* planInsertion(planning: Planning, entry: Entry): Stages<Plan> {
  const redecision = redecideFrom(planning, firstSlot(planning.rulebook, planning.timeline, entry))
  const decided = decideNew(planning, redecision.world, entry)
  if (decided.unrolled) return { entry, rows: [], world: planning.world }
  const slot = firstSlot(planning.rulebook, planning.timeline, entry)
  redecision.play(slot, slot, decided)
  return yield* finish(planning, entry, slot, redecision)
}

function* planAmendment(planning: Planning, entry: Entry): Stages<Plan> {
  const { rulebook, timeline } = planning
  const { slot } = correctedSlot(rulebook, timeline, entry)
  const redecision = redecideFrom(planning, slot)
  const changed = Object.keys(entry.command.changes as object)
  const isNewInput = !planning.auditor && changed.some((field) => !(field in envelope))
  const decided = decide(rulebook, redecision.world, { ...slot, isNewInput })
  if (decided.unrolled) throw new Refusal('input', 'An amendment never rolls. Type the faces.', 'dice')
  if (decided.recorded.length > 0) {
    entry.facts.meant = decided.recorded
    entry.facts.amended = slot.command
  }
  waive(entry, { ...slot, breaches: decided.breaches })
  const waived = [...slot.waived, ...ruleNames(entry.facts.waived)]
  redecision.play(needSlot(timeline, slot.entry), { ...slot, waived }, decided)
  return yield* finish(planning, entry, slot, redecision)
}

function* planUndo(planning: Planning, entry: Entry, target: Slot): Stages<Plan> {
  const { timeline, world } = planning
  const root = aimFor(timeline, entry.command)
  if (root !== target.entry && timeline.undosOf(root).at(-1) !== target.entry) {
    throw new Refusal(
      'state',
      `Entry ${target.entry} is not the latest undo or redo of entry ${root}.`,
      'entry',
    )
  }
  if (root === target.entry && target.standing === 'undone') {
    throw new Refusal('state', `Entry ${root} is already undone.`, 'entry')
  }
  const { slot, undone, changesPlay } = slotAfterUndo(planning, entry)
  const was = needSlot(timeline, slot.entry)
  if (!changesPlay) {
    const flaggedAgain = flagsOf(slot).length > flagsOf(was).length
    return { entry, rows: [], world, knockOn: flaggedAgain ? [{ entry: slot.entry, fate: 'flagged' }] : [] }
  }
  const redecision = redecideFrom(planning, slot)
  if (undone) redecision.undo(was, slot)
  else redecision.report(slot.entry, redecision.play(was, slot))
  return yield* finish(planning, entry, slot, redecision)
}

/** Amendments are patches on one another, so taking one out of the middle can leave a command that makes no sense. */
function slotAfterUndo({ rulebook, timeline }: Planning, entry: Entry): CorrectedSlot {
  try {
    return correctedSlot(rulebook, timeline, entry)
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== 'input') throw error
    throw error.after('That does not fit the entry’s other amendments.', 'state', 'entry')
  }
}
