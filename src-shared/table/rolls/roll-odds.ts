import { z } from 'zod'
import { dicePool, flag, whole } from '@shared/ledger/input/fields'
import { Refusal } from '@shared/ledger/model/refusal'
import { defineRead } from '../reads/reader'

export const rollOdds = defineRead({
  type: 'odds.roll',
  summary: 'The exact chances that a plain roll succeeds or botches, under the campaign’s switches.',
  fields: {
    game: z.string(),
    pool: dicePool,
    difficulty: whole(0, 100).optional(),
    specialty: flag,
    willpower: flag,
  },
  answer({ registry, world }, roll) {
    const rules = registry.games.find(({ name }) => name === roll.game)?.plainRoll
    if (!rules)
      throw new Refusal('input', `“${roll.game.slice(0, 60)}” is not a game with plain rolls.`, 'game')
    return rules.odds(world, roll, rules.difficulty(roll.difficulty))
  },
})
