import { pick, upperFirst } from 'es-toolkit'
import { advance, type Stage } from '@shared/ledger/deciding/machines'
import { total } from '@shared/ledger/model/sum'
import type { Kind } from '@shared/ledger/model/world'
import {
  beyondOf,
  difficultyOf,
  goalOf,
  intervalDaysOf,
  isLastChance,
  isRuinous,
  priceOf,
  type Terms,
} from './terms'
import { consequenceOf, dueDay, refundOwed, unwritten, type Working } from './working'
import { workingMachine, type WorkingEvent, type WorkingStatus } from './working.machine'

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

export const workingStatusNames: Record<WorkingStatus, string> = {
  open: 'Under way',
  'awaiting-xp': 'Awaiting XP',
  complete: 'Complete',
  failed: 'Failed',
  ruined: 'Ruined',
  abandoned: 'Abandoned',
  neutralized: 'Neutralized',
}

/** The fields that a view shows as they are kept. */
const shown = [
  'id',
  'character',
  'intention',
  'circle',
  'ambition',
  'finesse',
  'means',
  'each',
  'status',
  'progress',
  'terminus',
  'rollsMade',
  'botches',
  'complications',
  'paid',
  'refunded',
] as const

export type WorkingView = Pick<Working, (typeof shown)[number]> &
  Record<'goal' | 'difficulty' | 'intervalDays' | 'xp' | 'beyond' | 'unwritten', number> & {
    rules: Terms['rules']['workings']
    lastChance: boolean
    dueDay: number | null
  }

export const workings: Kind<Working, WorkingView> = {
  name: 'working',
  owners: ({ character }) => [character],
  outline: { view: (working) => pick(working, ['id', 'character', 'intention', 'status']) },
  label: (working) => working.intention,
  finished: (working) =>
    working.status !== 'open' &&
    working.status !== 'awaiting-xp' &&
    unwritten(working) <= 0 &&
    refundOwed(working) === 0,
  describeStatus: (working) =>
    `${workingStatusNames[working.status]}, ${working.progress} of ${goalOf(working)}, for ${total(priceOf(working))} XP`,
  counts: (working) => ({
    [`${upperFirst(consequenceOf(working))}s`]:
      working.botches + working.complications.filter(({ neglect }) => neglect).length,
  }),
  view: (working) => ({
    ...pick(working, shown),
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
