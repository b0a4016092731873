import { defineCommand } from '../ledger/commands'
import { id } from '../ledger/fields'
import type { Stage } from '../ledger/machines'
import { Refusal } from '../ledger/refusal'
import { total, type Sum } from '../ledger/sum'
import type { Turn } from '../ledger/turn'
import { today } from '../table/campaign'
import { passDays } from '../table/clock'
import { checkRollFields, progressOf, rollFields, rollOccult } from './dice'
import { checkIntentionFields, intend, intentionFields } from './intention'
import { withPool } from './lines'
import { sorcerers } from './sheet'
import { effectEnded, spells } from './spells'
import { difficultyOf, intervalDaysOf, isLastChance, type Terms } from './terms'
import { tellBegin, tellOnWorking, tellRoll } from './working-lines'
import type { WorkingEvent, workingMachine, WorkingStatus } from './working.machine'
import {
  dueDay,
  intervalMissed,
  intervalWorked,
  statusReached,
  workingAfter,
  workingBegun,
  workingBotched,
  workings,
  type Working,
} from './workings'

const standings: Record<WorkingStatus, string> = {
  open: 'is still under way',
  'awaiting-xp': 'has reached its goal, and awaits its XP',
  complete: 'is already complete',
  failed: 'has failed',
  ruined: 'is ruined',
  abandoned: 'was abandoned',
  neutralized: 'was neutralized',
}

/** Takes the machine's transition, or refuses in the working's own words. */
export function moveWorking(working: Working, event: WorkingEvent): Stage<typeof workingMachine> {
  const next = workingAfter(working, event)
  if (next) return next
  if (event.type === 'dropFinesse' && working.status === 'open')
    throw new Refusal('state', `Finesse can only drop, and it stands at ${working.finesse}.`, 'to')
  throw new Refusal('state', `“${working.intention}” ${standings[working.status]}.`, 'working')
}

/** Records the status that the machine has reached, where that is a new one. */
export function reach(turn: Turn, working: Working, status: WorkingStatus): void {
  if (status === working.status) return
  turn.emit(statusReached.of(working.character, { working: working.id, status }))
  const spell = status === 'complete' && working.undoes ? turn.world.find(spells, working.undoes) : undefined
  if (spell && !spell.ended) turn.emit(effectEnded.of(spell.character, { spell: spell.id, ended: 'undone' }))
}

/** What a roll adds, after `rollsMade` others. */
export function intervalProgress(terms: Terms, rollsMade: number, successes: number): Sum {
  return progressOf(
    successes,
    total(difficultyOf(terms)),
    terms.rules.extendedProgress,
    isLastChance(terms, rollsMade),
  )
}

export const beginWorking = defineCommand({
  type: 'working.begin',
  summary: 'Begins a sorcerous working, or enters one that is already under way.',
  fields: { id: id.optional(), ...intentionFields },
  check: checkIntentionFields,
  creates: true,
  subject: (command) => command.id,
  involves: (command) => [command.character, command.undoes],
  decide: (turn, command) =>
    turn.emit(
      workingBegun.of(command.character, { working: command.id, ...intend(turn, turn.world, command) }),
    ),
  tell: tellBegin,
})

export const rollWorking = defineCommand({
  type: 'working.roll',
  summary: 'Rolls a working’s next interval, moving the game date on to it if it is not yet due.',
  fields: { working: id, ...rollFields },
  check: (roll) => checkRollFields(roll),
  subject: (command) => command.working,
  decide(turn, command) {
    const working = turn.world.need(workings, command.working)
    const { id, character } = working
    moveWorking(working, { type: 'roll', progress: 0, botch: false })
    passDays(turn, dueDay(working) - today(turn.world))
    const terms = difficultyOf(working)
    const difficulty = total(terms)
    const { successes, botch } = rollOccult(turn, sorcerers.need(turn.world, character), command, {
      purpose: 'Working',
      source: id,
      difficulty: terms,
    })
    const progress = intervalProgress(working, working.rollsMade, successes)
    turn.emit(
      intervalWorked.of(character, {
        working: id,
        days: intervalDaysOf(working),
        successes,
        botch,
        difficulty,
        progress,
      }),
    )
    if (botch || (working.reach > 0 && successes < difficulty))
      turn.emit(workingBotched.of(character, { working: id, count: 1, cause: botch ? 'roll' : 'beyond' }))
    reach(turn, working, moveWorking(working, { type: 'roll', progress: total(progress), botch }).value)
  },
  tell: (command, telling) => withPool(tellRoll(command, telling), telling, command),
})

export const missInterval = defineCommand({
  type: 'working.miss',
  summary: 'Lets a working’s next interval go by untended. It moves the game date, and uses no roll.',
  fields: { working: id },
  subject: (command) => command.working,
  decide(turn, command) {
    const working = turn.world.need(workings, command.working)
    moveWorking(working, { type: 'miss' })
    passDays(turn, dueDay(working) - today(turn.world))
    turn.emit(intervalMissed.of(working.character, { working: working.id, days: intervalDaysOf(working) }))
  },
  tell: ({ working }, telling) => tellOnWorking(working, telling, 'misses an interval of'),
})
