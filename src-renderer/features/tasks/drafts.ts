import { omit } from 'es-toolkit'
import { counted, percent } from '@shared/ledger/wording/words'
import type { TaskForecast } from '@shared/table/features/tasks/task-forecast'
import { defineDraft } from '@renderer/drafts/definition'
import type { Draft } from '@renderer/drafts/draft'
import { pendingField } from '@renderer/drafts/fields'
import type { Questions } from '@renderer/drafts/reads'
import { defaultsOf } from '../rolls/drafts'

export type TaskRoll = Draft<'task.roll'>
type Planned = Questions['task.plan']['fields']

export const newTaskDraft = defineDraft({
  type: 'task.begin',
  label: 'Begin a task',
  submit: 'Begin',
  who: 'character',
  offered: (table, actor) =>
    (actor ? [actor.game] : table.campaign.games).some((game) => defaultsOf(table, game)),
  blank: ({ table, character }) => ({
    difficulty: defaultsOf(table, character?.game)?.difficulty,
    goal: 5,
    roll: {},
  }),
})

export const taskRollDraft = defineDraft({
  type: 'task.roll',
  label: 'Roll for a task',
  submit: 'Roll',
  follows: true,
  fleeting: ['traits'],
})

export const endTaskDraft = defineDraft({
  type: 'task.end',
  label: 'Give up a task',
  submit: 'Give it up',
  follows: true,
  fields: [pendingField('task', 'Task')],
})

/** What `task.plan` is asked about a task that is being written. */
export function planOfNew(draft: Draft<'task.begin'>): Planned {
  const { character, traits, difficulty, goal, terminus, intervalDays, roll } = draft
  return { character, difficulty, goal, terminus, intervalDays, ...roll, traits: roll?.traits ?? traits }
}

export function planOfRoll(draft: TaskRoll): Planned {
  return omit(draft, ['type', 'note', 'secret'])
}

/** The odds of finishing, and the days that the roll takes. */
export function describeOutlook({ finishing, days }: TaskForecast): string {
  const odds = finishing && `${percent(finishing.success)} to finish in ${counted(finishing.rolls, 'roll')}`
  const isDoubtful = finishing && finishing.eventually < 1 - 1e-9 && finishing.eventually > finishing.success
  return [
    odds && (isDoubtful ? `${odds}, and ${percent(finishing.eventually)} in the end.` : `${odds}.`),
    days > 0 && `${counted(days, 'day passes', 'days pass')} first.`,
  ]
    .filter(Boolean)
    .join(' ')
}
