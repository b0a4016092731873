import type { Fields } from '@shared/ledger/model/commands'
import { sum, term } from '@shared/ledger/model/sum'
import {
  say,
  shownSum,
  soFar,
  title,
  type Outcome,
  type Telling,
  type Told,
} from '@shared/ledger/wording/telling'
import { counted, joined } from '@shared/ledger/wording/words'
import { characters } from '@shared/table/base/characters/characters'
import { gameNamed, type Game } from '@shared/table/base/game'
import { describeTerms } from '@shared/table/base/rolls/plain/plain-roll-lines'
import type { PlainRollRules } from '@shared/table/base/rolls/plain/plain-roll-rules'
import { describeTraits } from '@shared/table/base/rolls/plain/roll-pool'
import type { RollTerms } from '@shared/table/base/rolls/roll-fields'
import { diceRolled } from '@shared/table/base/rolls/rolls'
import { daysPassed } from '@shared/table/base/time/clock'
import type { taskFields } from './task-fields'
import { taskRolled, tasks, type Task } from './tasks'

function outcomeOf({ status, progress, goal }: Task): Outcome {
  if (status === 'open') return soFar(progress, goal)
  return status === 'succeeded' ? { text: 'Succeeded', result: status } : { text: 'Failed', result: 'failed' }
}

function rollerOf(
  games: readonly Game[],
  telling: Telling,
  character: string,
): { rules?: PlainRollRules; spell(traits: string[]): string } {
  const roller = telling.before.find(characters, character)
  const rules = roller && gameNamed(games, roller.game).plainRoll
  return { rules, spell: (traits) => describeTraits(rules, telling.before, traits, roller) }
}

function describeEnding({ status, progress, goal }: Task, by: number, isBotch: boolean): string | undefined {
  if (status === 'failed') return `${isBotch ? 'the task fails' : 'out of rolls'} at ${progress} of ${goal}`
  if (isBotch) return `${by < 0 ? 'back to' : 'still'} ${progress} of ${goal}`
  return status === 'succeeded' ? `${progress} of ${goal}` : undefined
}

/** All of a line but its sentence. `lead` comes first in its detail. */
function afterRoll(
  id: string,
  telling: Telling,
  rules: PlainRollRules | undefined,
  roll: RollTerms,
  lead?: string,
): Omit<Told, 'sentence'> {
  const task = telling.events.length > 0 ? telling.after.find(tasks, id) : undefined
  const by = telling.first(taskRolled)?.data.by
  const days = telling.first(daysPassed)?.data.days
  const isBotch = telling.first(diceRolled)?.data.botch === true
  const isRolled = task && by !== undefined
  const progress =
    isRolled && sum(term('Before', task.progress - by), term(isBotch ? 'Botch' : 'This roll', by))
  return {
    detail: describeTerms(
      rules,
      roll,
      lead,
      days !== undefined && counted(days, 'day passes', 'days pass'),
      isRolled && describeEnding(task, by, isBotch),
    ),
    outcome: task && outcomeOf(task),
    sums: progress ? [shownSum('Progress', progress)] : [],
  }
}

export function tellBegin(
  games: readonly Game[],
  command: Fields<typeof taskFields> & { id: string; roll?: RollTerms },
  telling: Telling,
): Told {
  const { id, character, label, traits, terminus, intervalDays, roll } = command
  const { rules, spell } = rollerOf(games, telling, character)
  const difficulty = command.difficulty ?? rules?.usualDifficulty
  const terms = joined(
    spell(traits) + (difficulty === undefined ? '' : ` at ${difficulty}`),
    terminus !== undefined && `${counted(terminus, 'roll')} each`,
    !roll && !!intervalDays && `${counted(intervalDays, 'day')} a roll`,
  )
  return {
    sentence: say`${telling.name(character)} sets to work on ${title(label)}.`,
    ...afterRoll(id, telling, rules, roll ?? {}, terms),
  }
}

export function tellRoll(
  games: readonly Game[],
  command: RollTerms & { task: string; character?: string },
  telling: Telling,
): Told {
  const leader = telling.before.find(tasks, command.task)?.character
  const { character = leader } = command
  const { rules, spell } = rollerOf(games, telling, character ?? '')
  const status = telling.first(taskRolled)?.data.status
  const isDone = status === 'succeeded'
  const [leads, helps] = isDone ? ['finishes', 'helps to finish'] : ['works on', 'helps with']
  const verb = leader === undefined || character === leader ? leads : helps
  return {
    sentence: say`${character ? telling.name(character) : 'Someone'} ${verb} ${telling.title(command.task)}.`,
    ...afterRoll(command.task, telling, rules, command, command.traits && spell(command.traits)),
  }
}

export function tellEnd({ task: id }: { task: string }, telling: Telling): Told {
  const task = telling.before.find(tasks, id)
  return {
    sentence: say`${task ? telling.name(task.character) : 'Someone'} gives up on ${telling.title(id)}.`,
    detail: task && `At ${task.progress} of ${task.goal}`,
    outcome: telling.events.length > 0 ? { text: 'Abandoned' } : undefined,
  }
}
