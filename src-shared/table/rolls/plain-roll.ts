import { z } from 'zod'
import { defineCommand, type CommandType, type Fields } from '@shared/ledger/model/commands'
import { defineEvent, nobody } from '@shared/ledger/model/events'
import { dicePool, faces, flag, id, name, whole } from '@shared/ledger/input/fields'
import { Refusal } from '@shared/ledger/model/refusal'
import { sum, term, total } from '@shared/ledger/model/sum'
import { say, title, type Outcome } from '@shared/ledger/wording/telling'
import type { Decision } from '@shared/ledger/deciding/decision'
import type { Kind, World } from '@shared/ledger/model/world'
import { counted, successes } from '@shared/ledger/wording/words'
import { gameNamed, type Game } from '../game'
import { buySuccess } from '../pools/pools'
import { characters } from '../characters/characters'
import { diceRolled, type RollResult } from './rolls'

const fields = {
  id: id.optional(),
  character: id.optional().describe('Without one, no pool pays for the Willpower.'),
  label: name.optional().describe('What is being rolled: "Perception + Awareness".'),
  pool: dicePool,
  difficulty: whole(0, 100).optional().describe('In Mage, 2 to 10, and 6 unless given.'),
  specialty: flag,
  willpower: flag,
  dice: faces,
  successes: whole(0)
    .optional()
    .describe('In Exalted, in place of `dice`: what they came to, before Willpower.'),
  botch: z.boolean().optional().describe('With a total of no successes: a 1 showed.'),
}

export type PlainRoll = Fields<typeof fields>

export interface PlainRollRules {
  /** The difficulty to store: the game's default for none, an input refusal for one that the game has no use for. */
  difficulty(given: number | undefined): number
  /** The successes that count as succeeding. */
  needed(difficulty: number): number
  /** The exact chances, from 0 to 1, under the campaign's switches. */
  odds(
    world: World,
    roll: Pick<PlainRoll, 'pool' | 'specialty' | 'willpower'>,
    difficulty: number,
  ): { success: number; botch: number }
  /** Only in a game whose rolls can be given as a total: an input refusal for one that makes no sense. */
  checkTotal?(roll: PlainRoll): void
  roll(decision: Decision, roll: PlainRoll, difficulty: number): RollResult
}

interface Made {
  id: string
  dice: number[]
  difficulty: number
  successes: number
  botch: boolean
  succeeded: boolean
}

export const plainRolls: Kind<Made & { kind: 'roll' }> = {
  name: 'roll',
  label: () => 'A roll',
  view: ({ kind, ...made }) => made,
  finished: () => true,
}

export const rollMade = defineEvent<Made>('roll.made', (world, made) => world.put({ kind: 'roll', ...made }))

function outcomeOf({ botch, succeeded, ...made }: Made): Outcome {
  if (botch) return { text: 'Botch', result: 'botched' }
  return { text: successes(made.successes), result: succeeded ? 'succeeded' : 'failed' }
}

export function rollDice(games: readonly Game[]): CommandType {
  const rulesOf = (game: string): PlainRollRules => gameNamed(games, game).plainRoll as PlainRollRules
  return defineCommand({
    type: 'dice.roll',
    summary: 'A plain roll.',
    fields: { game: z.enum(games.filter((game) => game.plainRoll).map((game) => game.name)), ...fields },
    check(roll) {
      const rules = rulesOf(roll.game)
      if (!rules.checkTotal && (roll.successes !== undefined || roll.botch))
        throw new Refusal('input', 'This game’s rolls are given as their dice, not as a total.', 'successes')
      rules.checkTotal?.(roll)
      return { ...roll, difficulty: rules.difficulty(roll.difficulty) }
    },
    creates: true,
    subject: (command) => command.id,
    involves: (command) => [command.character],
    decide(decision, command) {
      const { id, game, character, difficulty = 0 } = command
      if (character) decision.world.need(characters, character)
      if (character && command.willpower) buySuccess(decision, character)
      const result = rulesOf(game).roll(decision, command, difficulty)
      const made = {
        id,
        dice: result.faces,
        difficulty,
        successes: total(result.successes),
        botch: result.botch,
      }
      const roller = character ?? nobody
      decision.emit(
        diceRolled.of(roller, {
          game,
          purpose: 'Plain roll',
          ...result,
          difficulty: sum(term('Difficulty', difficulty)),
        }),
      )
      decision.emit(
        rollMade.of(roller, { ...made, succeeded: made.successes >= rulesOf(game).needed(difficulty) }),
      )
    },
    tell({ character, label, pool, specialty }, telling) {
      const made = telling.first(rollMade)?.data
      const dice = counted(pool, 'die', 'dice')
      return {
        sentence: say`${character ? telling.name(character) : 'The Storyteller'} rolls ${label ? title(label) : dice}.`,
        detail: specialty ? 'With a specialty' : undefined,
        outcome: made && outcomeOf(made),
      }
    },
  })
}
