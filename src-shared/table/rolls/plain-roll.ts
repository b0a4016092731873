import { z } from 'zod'
import { defineCommand } from '@shared/ledger/deciding/command-types'
import { defineEvent, nobody } from '@shared/ledger/model/events'
import { Refusal } from '@shared/ledger/model/refusal'
import { sum, term, total } from '@shared/ledger/model/sum'
import { say, title, type Outcome } from '@shared/ledger/wording/telling'
import type { Kind } from '@shared/ledger/model/world'
import { counted, successes } from '@shared/ledger/wording/words'
import { gameNamed, type Game } from '../game'
import { buySuccess } from '../pools/willpower'
import { characters } from '../characters/characters'
import { plainRollFields, type PlainRollRules } from './plain-roll-rules'
import { diceRolled } from './rolls'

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

export function rollDice(games: readonly Game[]) {
  const rulesOf = (game: string): PlainRollRules => gameNamed(games, game).plainRoll as PlainRollRules
  return defineCommand({
    type: 'dice.roll',
    summary: 'A plain roll.',
    fields: {
      game: z.enum(games.filter((game) => game.plainRoll).map((game) => game.name)),
      ...plainRollFields,
    },
    check(roll) {
      const rules = rulesOf(roll.game)
      if (!rules.checkTotal && (roll.successes !== undefined || roll.botch))
        throw new Refusal('input', 'This game’s rolls are given as their dice, not as a total.', 'successes')
      rules.checkTotal?.(roll)
      rules.difficulty(roll.difficulty)
    },
    complete: (roll) => ({
      ...roll,
      difficulty: roll.difficulty ?? rulesOf(roll.game).difficulty(undefined),
    }),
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
