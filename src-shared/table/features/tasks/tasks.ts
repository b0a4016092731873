import { pick, sumBy } from 'es-toolkit'
import { advance, type Stage } from '@shared/ledger/deciding/machines'
import { defineEvent } from '@shared/ledger/model/events'
import { Refusal } from '@shared/ledger/model/refusal'
import type { Kind, World } from '@shared/ledger/model/world'
import { campaignState } from '@shared/table/base/campaign/campaign-state'
import type { SetRules } from '@shared/table/base/campaign/switches'
import { dueDay, type Paced } from '@shared/table/base/time/intervals'
import { taskMachine, type Setback, type TaskEvent, type TaskStatus } from './task.machine'

/** How one game counts a task's rolls. `world` has the switches that the task began under. */
interface TaskRules {
  /** What a roll that is not a botch adds. */
  progress(world: World, successes: number, difficulty: number): number
  setback(world: World): Setback
}

declare module '@shared/table/base/rolls/plain/plain-roll-rules' {
  interface PlainRollRules {
    task: TaskRules
  }
}

export interface TaskTerms {
  game: string
  label: string
  traits: string[]
  difficulty: number
  goal: number
  terminus?: number
  intervalDays?: number
}

export interface Task extends TaskTerms, Paced {
  kind: 'task'
  id: string
  /** The leader. */
  character: string
  rules: SetRules
  status: TaskStatus
  progress: number
  /** Everyone who has rolled, the latest last. */
  rollers: readonly { character: string; rolls: number }[]
}

export function rollsBy({ rollers }: Task, character: string): number {
  return rollers.find((roller) => roller.character === character)?.rolls ?? 0
}

/** How many more rolls she may make, where there is a terminus. */
export function rollsLeft(task: Task, character: string): number | undefined {
  return task.terminus === undefined ? undefined : Math.max(0, task.terminus - rollsBy(task, character))
}

/** The day on which the leader's next roll is due, where there are intervals. */
export function nextDue(task: Task): number | undefined {
  return task.status === 'open' ? dueDay(task, rollsBy(task, task.character)) : undefined
}

export function move({ label, status, progress, goal }: Task, event: TaskEvent): Stage<typeof taskMachine> {
  const next = advance(taskMachine, { value: status, context: { progress, goal } }, event)
  if (next) return next
  const how = status === 'abandoned' ? 'was abandoned' : `has already ${status}`
  throw new Refusal('state', `“${label}” ${how}.`, 'task')
}

export const tasks: Kind<Task> = {
  name: 'task',
  // A helper is no owner, or one whose numbers are hidden would take the task off its leader's phone.
  owners: ({ character }) => [character],
  outline: { view: (task) => pick(task, ['id', 'character', 'label', 'status']) },
  label: ({ label }) => label,
  finished: ({ status }) => status !== 'open',
  describeStatus: ({ status, progress, goal }) =>
    `${progress} of ${goal}${status === 'open' ? '' : `, ${status}`}`,
  view: (task) => ({
    ...pick(task, ['id', 'character', 'game', 'label', 'traits', 'difficulty', 'status', 'progress', 'goal']),
    terminus: task.terminus,
    intervalDays: task.intervalDays,
    rollsMade: sumBy(task.rollers, ({ rolls }) => rolls),
    due: nextDue(task),
  }),
}

/** A task before its first roll. It keeps today's switches. */
export function newTask(world: World, id: string, character: string, terms: TaskTerms): Task {
  const { day: began, rules } = campaignState.get(world)
  return { kind: 'task', id, character, ...terms, began, rules, status: 'open', progress: 0, rollers: [] }
}

export const taskBegun = defineEvent<TaskTerms & { task: string }>(
  'task.begun',
  'whole',
  (world, { task, ...terms }, character) => world.put(newTask(world, task, character, terms)),
)

export const taskRolled = defineEvent<{ task: string; status: TaskStatus; by: number }>(
  'task.rolled',
  'whole',
  (world, { task: id, status, by }, character) =>
    world.update(tasks, id, (task) => ({
      status,
      progress: task.progress + by,
      rollers: [
        ...task.rollers.filter((roller) => roller.character !== character),
        { character, rolls: rollsBy(task, character) + 1 },
      ],
    })),
)

export const taskAbandoned = defineEvent<{ task: string }>('task.abandoned', 'whole', (world, { task }) =>
  world.update(tasks, task, () => ({ status: 'abandoned' as const })),
)
