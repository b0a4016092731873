import { isEqual, pick } from 'es-toolkit'
import { id } from '@shared/ledger/input/fields'
import { nobody } from '@shared/ledger/model/events'
import { Refusal } from '@shared/ledger/model/refusal'
import { total } from '@shared/ledger/model/sum'
import type { World } from '@shared/ledger/model/world'
import { characters } from '@shared/table/base/characters/characters'
import { gameNamed, type Game } from '@shared/table/base/game'
import { traitKey } from '@shared/table/base/traits/traits'
import type { DiceRollRule, GivenTerms } from '@shared/table/base/rolls/plain/dice-roll-rule'
import { isUsual } from '../health/soak/usual-soak'
import { isHiddenRoll, oppose } from '../opposition/opposed'
import { askAnswered, asks, needAwaiting, traitsAskedOf, type Ask } from './asks'

const asked = id
  .optional()
  .describe('The ask that it answers, which gives the game, traits, kind and difficulty.')

declare module '@shared/table/base/rolls/plain/dice-roll-rule' {
  interface DiceRollFields {
    asked: typeof asked
  }
}

function termsOf(ask: Ask, character: string | undefined): GivenTerms {
  const { game, difficulty, rollKind } = ask
  const traits = traitsAskedOf(ask, character)
  return { game, usual: { traits: traits.length > 0 ? traits : undefined, difficulty, kind: rollKind } }
}

/** An ask without traits is for soak, which each answers with the dice that her game's rule gives her against bashing. */
export function termsFor(
  games: readonly Game[],
  world: World,
  ask: Ask,
  character: string,
  using?: string[],
): GivenTerms {
  const { game, usual } = termsOf(ask, character)
  if (usual.traits) return { game, usual }
  const soak = gameNamed(games, game).soakOf?.(
    world,
    world.need(characters, character),
    { kind: 'bashing' },
    undefined,
    using,
  )
  const dice = soak?.dice ?? []
  return { game, usual: { ...usual, pool: total(dice), poolTerms: dice } }
}

/** A plain roll answers an ask by naming it. */
export const answering: DiceRollRule = {
  fields: { asked },
  check({ asked, character }) {
    if (asked && !character) throw new Refusal('input', 'Say which “character” answers.', 'character')
  },
  gives: {
    to: ({ asked }) => asked !== undefined,
    find(world, { asked = '', character }) {
      const ask = world.find(asks, asked)
      return ask && termsOf(ask, character)
    },
    need(world, { asked = '', character = nobody, ...own }, { games }) {
      const ask = needAwaiting(world, asked, character)
      if (ask.against && (own.against ?? ask.against) !== ask.against)
        throw new Refusal('input', 'The roll that was asked for opposes another roll.', 'against')
      return isUsual(own) ? termsFor(games, world, ask, character, own.using) : termsOf(ask, character)
    },
  },
  isBlind: ({ asked = '' }, seen) => isHiddenRoll(seen, seen.find(asks, asked)?.against),
  involves: ({ asked }) => [asked],
  maySend(seat, { asked, ...roll }) {
    if (asked === undefined) return
    const ask = seat.see(asks, asked)
    const { rollKind, difficulty } = ask
    const traits = traitsAskedOf(ask, roll.character)
    seat.only(
      roll.pool === undefined &&
        isEqual((roll.traits ?? traits).map(traitKey), traits.map(traitKey)) &&
        (roll.kind ?? rollKind) === rollKind &&
        (roll.difficulty ?? difficulty) === difficulty,
      'An answer cannot change the traits, pool, kind or difficulty that were asked for.',
    )
  },

  made(decision, { id: roll, character = nobody, asked: ask, against }, made) {
    if (!ask) return
    const opposed = decision.world.need(asks, ask).against
    if (opposed && !against) oppose(decision, roll, opposed)
    decision.emit(
      askAnswered.of(character, { ask, roll, ...pick(made, ['successes', 'botch', 'succeeded']) }),
    )
  },
}
