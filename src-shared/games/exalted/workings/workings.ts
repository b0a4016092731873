import { pick } from 'es-toolkit'
import { defineEvent } from '@shared/ledger/model/events'
import { advance, type Stage } from '@shared/ledger/deciding/machines'
import { total, type Sum } from '@shared/ledger/model/sum'
import type { Kind } from '@shared/ledger/model/world'
import { today } from '@shared/table/campaign/campaign-state'
import type { Means } from './means'
import { switchesToKeep } from '../rules'
import {
  beyondOf,
  difficultyOf,
  goalOf,
  intervalDaysOf,
  isLastChance,
  isRuinous,
  priceOf,
  rollsOf,
  type Finesse,
  type Terms,
} from './terms'
import { workingMachine, type WorkingEvent, type WorkingStatus } from './working.machine'

export interface Opening {
  progress: number
  rollsMade: number
  botches: number
  /** How much of the running interval had already passed. */
  daysIn?: number
}

export interface Intention extends Omit<Terms, 'rules'> {
  intention: string
  undoes?: string
  opening?: Opening
}

/** An interval that has gone by. A missed one has no roll. */
export interface Interval {
  day: number
  roll?: { successes: number; botch: boolean; difficulty: number; progress: number }
}

export type Consequence = 'complication' | 'disaster'

export type BotchCause = 'roll' | 'beyond' | 'means' | 'finesse'

export interface Working extends Intention, Terms {
  kind: 'working'
  id: string
  character: string
  status: WorkingStatus
  begunOn: number
  /** The day on which the last interval fell due. */
  lastDue: number
  /** The fewest days that the running interval takes, once losing Extra Time has shortened it. */
  shortestInterval: number
  intervals: readonly Interval[]
  progress: number
  rollsMade: number
  terminus: number
  botches: number
  /** Each stays what it was written as, whatever becomes of the working. */
  complications: readonly { text: string; neglect: boolean; consequence: Consequence }[]
  paid: number
  refunded: boolean
}

/** Where an event would take the working, or undefined where the machine does not take it. */
export function workingAfter(
  working: Working,
  event: WorkingEvent,
): Stage<typeof workingMachine> | undefined {
  const context = {
    ...pick(working, ['progress', 'rollsMade', 'terminus', 'finesse']),
    goal: goalOf(working),
    ruinous: isRuinous(working),
    forgiving: working.rules.workings === 'core',
    priced: total(priceOf(working)) > 0,
  }
  return advance(workingMachine, { value: working.status, context }, event)
}

const moves: WorkingEvent[] = [
  { type: 'roll', progress: 0, botch: false },
  { type: 'miss' },
  { type: 'changeMeans', rolls: Infinity },
  { type: 'dropFinesse', to: 1 },
  { type: 'finalize' },
  { type: 'abandon' },
  { type: 'neutralize' },
]

/** What the machine allows next. */
export function nextMoves(working: Working): WorkingEvent['type'][] {
  return moves.filter((move) => workingAfter(working, move)).map(({ type }) => type)
}

export function runningIntervalDays(working: Working): number {
  return Math.max(intervalDaysOf(working), working.shortestInterval)
}

export function dueDay(working: Working): number {
  return working.lastDue + runningIntervalDays(working)
}

export function rollsLeft(working: Working): number {
  return working.status === 'open' ? working.terminus - working.rollsMade : 0
}

export function unwritten({ botches, complications }: Working): number {
  return botches - complications.filter(({ neglect }) => !neglect).length
}

/** What each of its botches turns into. */
export function consequenceOf({ status }: Working): Consequence {
  return status === 'failed' || status === 'ruined' || status === 'abandoned' ? 'disaster' : 'complication'
}

export function refundOwed({ status, paid, refunded }: Working): number {
  return status === 'neutralized' && !refunded ? paid : 0
}

export const workingStatusNames: Record<WorkingStatus, string> = {
  open: 'Under way',
  'awaiting-xp': 'Awaiting XP',
  complete: 'Complete',
  failed: 'Failed',
  ruined: 'Ruined',
  abandoned: 'Abandoned',
  neutralized: 'Neutralized',
}

export type WorkingView = Pick<
  Working,
  | 'id'
  | 'character'
  | 'intention'
  | 'circle'
  | 'ambition'
  | 'finesse'
  | 'means'
  | 'status'
  | 'progress'
  | 'terminus'
  | 'rollsMade'
  | 'botches'
  | 'complications'
  | 'paid'
  | 'refunded'
> &
  Record<'goal' | 'difficulty' | 'intervalDays' | 'xp' | 'beyond' | 'unwritten', number> & {
    rules: Terms['rules']['workings']
    lastChance: boolean
    dueDay: number | null
  }

export const workings: Kind<Working, WorkingView> = {
  name: 'working',
  label: (working) => working.intention,
  finished: (working) =>
    working.status !== 'open' &&
    working.status !== 'awaiting-xp' &&
    unwritten(working) <= 0 &&
    refundOwed(working) === 0,
  standing: (working) =>
    `${workingStatusNames[working.status]}, ${working.progress} of ${goalOf(working)}, for ${total(priceOf(working))} XP`,
  view: (working) => ({
    ...pick(working, [
      'id',
      'character',
      'intention',
      'circle',
      'ambition',
      'finesse',
      'means',
      'status',
      'progress',
      'terminus',
      'rollsMade',
      'botches',
      'complications',
      'paid',
      'refunded',
    ]),
    goal: goalOf(working),
    difficulty: total(difficultyOf(working)),
    intervalDays: intervalDaysOf(working),
    xp: total(priceOf(working)),
    beyond: beyondOf(working),
    unwritten: unwritten(working),
    rules: working.rules.workings,
    lastChance: working.status === 'open' && isLastChance(working, working.rollsMade),
    dueDay: working.status === 'open' ? dueDay(working) : null,
  }),
}

export const workingBegun = defineEvent<Intention & { working: string }>(
  'working.begun',
  (world, { working: id, ...intent }, character) => {
    const { progress = 0, rollsMade = 0, botches = 0, daysIn = 0 } = intent.opening ?? {}
    world.put<Working>({
      kind: 'working',
      id,
      character,
      ...intent,
      rules: switchesToKeep(world),
      status: 'open',
      begunOn: today(world),
      lastDue: today(world) - daysIn,
      shortestInterval: 0,
      intervals: [],
      progress,
      rollsMade,
      terminus: total(rollsOf(intent)),
      botches,
      complications: [],
      paid: 0,
      refunded: false,
    })
  },
)

function onWorking<Data>(
  type: string,
  change: (working: Working, data: Data) => Partial<Working>,
): ReturnType<typeof defineEvent<Data & { working: string }>> {
  return defineEvent<Data & { working: string }>(type, (world, data) =>
    world.update(workings, data.working, (working) => change(working, data)),
  )
}

function passed({ lastDue, intervals }: Working, days: number, roll?: Interval['roll']): Partial<Working> {
  return {
    lastDue: lastDue + days,
    shortestInterval: 0,
    intervals: [...intervals, { day: lastDue + days, ...(roll && { roll }) }],
  }
}

export const intervalWorked = onWorking<{
  days: number
  successes: number
  botch: boolean
  difficulty: number
  progress: Sum
}>('working.rolled', (working, { days, successes, botch, difficulty, progress }) => ({
  ...passed(working, days, { successes, botch, difficulty, progress: total(progress) }),
  progress: working.progress + total(progress),
  rollsMade: working.rollsMade + 1,
}))

export const intervalMissed = onWorking<{ days: number }>('working.missed', (working, { days }) =>
  passed(working, days),
)

export const workingBotched = onWorking<{ count: number; cause: BotchCause }>(
  'working.botched',
  ({ botches }, { count }) => ({ botches: botches + count }),
)

/** `rolls` is the change in the terminus, which a last chance can make other than the Means' own. */
export const meansAdded = onWorking<{ means: Means; rolls: number }>(
  'working.means-added',
  (working, { means, rolls }) => ({
    means: [...working.means, means],
    terminus: working.terminus + rolls,
  }),
)

export const meansLost = onWorking<{ index: number; rolls: number }>(
  'working.means-lost',
  ({ means, terminus }, { index, rolls }) => ({
    means: means.toSpliced(index, 1),
    terminus: terminus + rolls,
  }),
)

/** The running interval had already taken `days` when it was shortened to fewer. */
export const intervalHeld = onWorking<{ days: number }>('working.interval-held', (_, { days }) => ({
  shortestInterval: days,
}))

export const finesseDropped = onWorking<{ to: Finesse }>('working.finesse-dropped', (_, { to }) => ({
  finesse: to,
}))

export const statusReached = onWorking<{ status: WorkingStatus }>(
  'working.status-reached',
  (_, { status }) => ({ status }),
)

export const workingPaid = onWorking<{ xp: number }>('working.paid', (_, { xp }) => ({ paid: xp }))

export const workingRefunded = onWorking<{ xp: number }>('working.refunded', () => ({ refunded: true }))

export const complicationWritten = onWorking<{ text: string; neglect: boolean }>(
  'working.complicated',
  (working, { text, neglect }) => ({
    complications: [...working.complications, { text, neglect, consequence: consequenceOf(working) }],
  }),
)
