import { omit } from 'es-toolkit'
import { z } from 'zod'
import { id, list, name, whole } from '@shared/ledger/input/fields'
import type { Game } from '@shared/table/base/game'
import { addedFieldsOf, gameOptionsOf } from '@shared/table/base/rolls/plain/rolling-games'
import { rollFields, termFields, traitNames, type GameRollShape } from '@shared/table/base/rolls/roll-fields'
import type { AddedRollShape } from '@shared/table/base/rolls/roll-rules'
import { intervalDays } from '@shared/table/base/time/intervals'
import type { Task } from './tasks'

export const taskFields = {
  character: id.describe('Who leads it.'),
  label: name.describe('What it is: "Trace the ferry’s owners".'),
  traits: traitNames,
  difficulty: termFields.difficulty,
  goal: whole(1, 1000).describe('The progress that finishes it.'),
  terminus: whole(1, 100).optional().describe('How many rolls each character may make.'),
  intervalDays,
}

export const helpedWithField = z
  .strictObject({ leaders: list(name), traits: traitNames })
  .optional()
  .describe(
    'Recorded by the app: the task’s traits, as the leader’s sheet spells them and as the helper’s does.',
  )

export type HelpedWith = z.output<typeof helpedWithField>

/** A task's traits for one roll. Either sheet can have respelt one since, and that leaves the other as it was. */
export function traitsFor({ traits }: Task, helpedWith: HelpedWith): string[] {
  return traits.map((trait) => helpedWith?.traits[helpedWith.leaders.indexOf(trait)] ?? trait)
}

const ownRollFields = {
  ...omit(rollFields, ['pool', 'kind', 'damageKind', 'difficulty']),
  traits: traitNames.optional().describe('Other traits than the task’s, for this roll.'),
}

export type TaskRollShape = typeof ownRollFields & GameRollShape & AddedRollShape

/** One roll of a task, in any game. */
export function taskRollFields(games: readonly Game[]): TaskRollShape {
  return { ...ownRollFields, ...addedFieldsOf(games), ...gameOptionsOf(games) }
}
