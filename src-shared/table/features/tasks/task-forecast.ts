import { id } from '@shared/ledger/input/fields'
import type { Command, Fields } from '@shared/ledger/model/commands'
import { Refusal, unlessRefused } from '@shared/ledger/model/refusal'
import { total } from '@shared/ledger/model/sum'
import type { World } from '@shared/ledger/model/world'
import { counted, percent } from '@shared/ledger/wording/words'
import { today } from '@shared/table/base/campaign/campaign-state'
import { underRules } from '@shared/table/base/campaign/kept-rules'
import { defineRead, type Reader } from '@shared/table/base/declaring/reader'
import type { Game } from '@shared/table/base/game'
import { forecastRoll, type RollForecast } from '@shared/table/base/rolls/plain/roll-forecast'
import { lenient, reckon } from '@shared/table/base/rolls/plain/roll-pool'
import { dueDay } from '@shared/table/base/time/intervals'
import { rulesFor } from './task-commands'
import {
  helpedWithField,
  taskFields,
  taskRollFields,
  traitsFor,
  type HelpedWith,
  type TaskRollShape,
} from './task-fields'
import { finishingOdds, stepsOf, type Steps, type TaskOdds } from './task-odds'
import { newTask, rollsBy, rollsLeft, tasks, type Task } from './tasks'

export interface TaskForecast extends RollForecast {
  /** With this roll, and then the leader's usual ones. */
  finishing?: TaskOdds
  /** The days that pass first, if it is made before it is due. */
  days: number
}

/** What the leader's roll can come to, with nothing added to it. Undefined where her sheet no longer has its traits. */
function usualSteps(games: readonly Game[], present: World, task: Task): Steps | undefined {
  const world = underRules(present, task.rules)
  const { character, traits, difficulty } = task
  const roll = { character, traits, difficulty }
  return unlessRefused(() => {
    const rules = rulesFor(games, world, character)
    return stepsOf(world, rules, roll, reckon(lenient, rules, world, roll))
  })
}

/** If the leader goes on alone. */
export function oddsOfTask(games: readonly Game[], world: World, task: Task): TaskOdds | undefined {
  const steps = usualSteps(games, world, task)
  return steps && finishingOdds(task, steps, steps, rollsLeft(task, task.character))
}

type Planned = Fields<TaskRollShape> &
  Partial<Pick<Task, 'character' | 'difficulty' | 'goal' | 'terminus' | 'intervalDays'>> & {
    task?: string
    helpedWith?: HelpedWith
  }

function forecastTask(
  { registry, world: present }: Reader,
  { task: id, goal, terminus, intervalDays, helpedWith, ...planned }: Planned,
): TaskForecast {
  const { games } = registry
  const day = today(present)
  const unbegun = (): Task => {
    const { character, traits } = planned
    if (!character || !traits)
      throw new Refusal('input', 'Give a task, or the character and traits of a new one.', 'traits')
    const { game, usualDifficulty } = rulesFor(games, present, character)
    const { difficulty = usualDifficulty } = planned
    const terms = { game, label: '', traits, difficulty, goal: goal ?? 1, terminus, intervalDays }
    return newTask(present, '', character, terms)
  }
  const task = id === undefined ? unbegun() : present.need(tasks, id)
  const { character = task.character, traits = traitsFor(task, helpedWith) } = planned
  const world = underRules(present, task.rules)
  const roll = { ...planned, game: task.game, character, traits, difficulty: task.difficulty }
  const forecast = forecastRoll({ registry, world }, roll)

  const later = forecast.odds && (id ?? goal) !== undefined ? usualSteps(games, present, task) : undefined
  const first = later && stepsOf(world, rulesFor(games, world, task.character), roll, forecast)
  const left = rollsLeft(task, task.character)
  // A helper's roll comes on top of those that the leader has left.
  const rolls = left === undefined ? undefined : left + Number(character !== task.character)
  return {
    ...forecast,
    finishing: first && later && finishingOdds(task, first, later, rolls),
    days: Math.max(0, (dueDay(task, rollsBy(task, character)) ?? day) - day),
  }
}

/** "5 dice at 7, 53% to finish in 6 rolls", for a typed line. */
export function describeStakes(reader: Reader, command: Command): string | undefined {
  const { roll, ...own } = command as Command & Planned & { roll?: Fields<TaskRollShape> }
  const isSeen = command.type === 'task.roll' && reader.world.find(tasks, own.task ?? '')
  if (!isSeen && command.type !== 'task.begin') return undefined
  const { pool, difficulty, finishing } = forecastTask(reader, { ...own, ...roll })
  const odds = finishing && `, ${percent(finishing.success)} to finish in ${counted(finishing.rolls, 'roll')}`
  return `${counted(total(pool), 'die', 'dice')} at ${total(difficulty)}${odds ?? ''}`
}

export function planTask(games: readonly Game[]) {
  return defineRead({
    type: 'task.plan',
    summary: 'A task’s next roll as `roll.plan` gives it, and the exact odds of finishing the task.',
    fields: {
      task: id.optional().describe('Without it, give the terms of a new task.'),
      character: id.optional(),
      difficulty: taskFields.difficulty,
      goal: taskFields.goal.optional(),
      terminus: taskFields.terminus,
      intervalDays: taskFields.intervalDays,
      ...taskRollFields(games),
      helpedWith: helpedWithField,
    },
    players: 'seen',
    answer: forecastTask,
  })
}
