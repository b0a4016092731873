import { z } from 'zod'
import { defineCommand } from '@shared/ledger/deciding/command-types'
import type { Decision } from '@shared/ledger/deciding/decision'
import { id } from '@shared/ledger/input/fields'
import { Refusal } from '@shared/ledger/model/refusal'
import type { World } from '@shared/ledger/model/world'
import { counted } from '@shared/ledger/wording/words'
import { decidingUnder } from '@shared/table/base/campaign/kept-rules'
import { characters, checkActive } from '@shared/table/base/characters/characters'
import { gameNamed, type Game } from '@shared/table/base/game'
import { checkRoll, makeRoll } from '@shared/table/base/rolls/plain/make-roll'
import type { PlainRollRules } from '@shared/table/base/rolls/plain/plain-roll-rules'
import { checkForGame } from '@shared/table/base/rolls/plain/roll-call'
import { needRoller, traitTerms } from '@shared/table/base/rolls/plain/roll-pool'
import type { RollTerms } from '@shared/table/base/rolls/roll-fields'
import { waitUntilDue } from '@shared/table/base/time/intervals'
import { helpedWithField, taskFields, taskRollFields, traitsFor, type HelpedWith } from './task-fields'
import { tellBegin, tellEnd, tellRoll } from './task-lines'
import { move, rollsBy, rollsLeft, taskAbandoned, taskBegun, taskRolled, tasks } from './tasks'

/** The rules for a task that this character leads. */
export function rulesFor(games: readonly Game[], world: World, leader: string): PlainRollRules {
  const { game, name } = world.need(characters, leader)
  const { plainRoll, title } = gameNamed(games, game)
  if (plainRoll) return plainRoll
  throw new Refusal('state', `${name} plays ${title}, which has no tasks.`, 'character')
}

function rollInto(
  games: readonly Game[],
  decision: Decision,
  id: string,
  roll: RollTerms,
  who?: string,
  helpedWith?: HelpedWith,
): void {
  const task = decision.world.need(tasks, id)
  // Refuses a task that is over, before any days pass.
  move(task, { type: 'end' })
  const rules = rulesFor(games, decision.world, task.character)
  checkForGame(games, rules, roll)
  const { id: character, name } = needRoller(rules, decision.world, who ?? task.character)
  const left = rollsLeft(task, character)
  if (left === 0)
    decision.breach(
      `terminus:${character}`,
      `“${task.label}” allows each character ${counted(task.terminus ?? 0, 'roll')}, and ${name} has none left.`,
      'character',
    )
  waitUntilDue(decision, task, rollsBy(task, character))

  const kept = decidingUnder(decision, task.rules)
  const [traits, difficulty] = [traitsFor(task, helpedWith), task.difficulty]
  const made = makeRoll(kept, rules, roll, { character, traits, difficulty, purpose: 'Task' })
  const step = made.botch
    ? rules.task.setback(kept.world)
    : rules.task.progress(kept.world, made.successes, made.difficulty)
  const isLast = character === task.character && left === 1
  const { value: status, context } = move(task, { type: 'roll', step, isLast })
  decision.emit(taskRolled.of(character, { task: id, status, by: context.progress - task.progress }))
}

export function beginTask(games: readonly Game[]) {
  return defineCommand({
    type: 'task.begin',
    summary: 'Begins an extended roll, with or without its first roll.',
    fields: { id: id.optional(), ...taskFields, roll: z.strictObject(taskRollFields(games)).optional() },
    check: ({ roll }) => roll && checkRoll(undefined, roll, 'roll.'),
    creates: true,
    subject: (command) => command.id,
    involves: (command) => [command.character],
    players: { hear: 'whole', outline: 'sentence', maySend: (seat, { character }) => seat.own(character) },
    decide(decision, { id: task, character, label, traits, goal, terminus, intervalDays, roll, ...command }) {
      const { world } = decision
      const rules = rulesFor(games, world, character)
      const { difficulty = rules.usualDifficulty } = command
      checkRoll(rules, { difficulty })
      const leader = needRoller(rules, world, character)
      checkActive(decision, leader)
      // Refuses traits that her sheet lacks, even where the first roll is still to come.
      traitTerms(rules, world, leader, traits)
      decision.emit(
        taskBegun.of(character, {
          task,
          game: rules.game,
          label,
          traits,
          difficulty,
          goal,
          ...(terminus && { terminus }),
          ...(intervalDays && { intervalDays }),
        }),
      )
      if (roll) rollInto(games, decision, task, roll)
    },
    tell: (command, telling) => tellBegin(games, command, telling),
  })
}

export function rollTask(games: readonly Game[]) {
  return defineCommand({
    type: 'task.roll',
    summary: 'One more roll into a task, by its leader or a helper.',
    fields: {
      task: id,
      character: id.optional().describe('A helper; else the leader.'),
      ...taskRollFields(games),
      helpedWith: helpedWithField,
    },
    meant: { helpedWith: ({ task, character, traits }) => [task, character ?? null, traits === undefined] },
    partsOf: ({ task }, world) => world.find(tasks, task)?.character,
    respell(command, spell, { owner, within }) {
      const { helpedWith, character } = command
      if (!helpedWith || within || owner === character) return command
      return { ...command, helpedWith: { ...helpedWith, leaders: helpedWith.leaders.map(spell) } }
    },
    check: (roll) => checkRoll(undefined, roll),
    subject: (command) => command.task,
    involves: (command) => [command.character],
    players: {
      hear: ({ helpedWith, ...command }) => command,
      outline: 'sentence',
      isBlind: ({ task }, seen) => seen.isOutlined(tasks, task),
      maySend: (seat, { task, character }) => seat.own(character ?? seat.see(tasks, task).character),
      actor: 'character',
    },
    decide(decision, command) {
      const { character, traits } = decision.world.need(tasks, command.task)
      const isHelper = (command.character ?? character) !== character
      const helpedWith = decision.meant(command, 'helpedWith', () =>
        isHelper && !command.traits ? { leaders: traits, traits } : undefined,
      )
      rollInto(games, decision, command.task, command, command.character, helpedWith)
    },
    tell: (command, telling) => tellRoll(games, command, telling),
  })
}

export const endTask = defineCommand({
  type: 'task.end',
  summary: 'Abandons an open task.',
  fields: { task: id },
  subject: (command) => command.task,
  players: {
    hear: 'whole',
    outline: 'sentence',
    maySend: (seat, { task }) => seat.own(seat.see(tasks, task).character),
  },
  decide(decision, command) {
    const task = decision.world.need(tasks, command.task)
    move(task, { type: 'end' })
    decision.emit(taskAbandoned.of(task.character, { task: task.id }))
  },
  tell: tellEnd,
})
