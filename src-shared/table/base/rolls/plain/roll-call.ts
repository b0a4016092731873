import { Refusal } from '@shared/ledger/model/refusal'
import type { World } from '@shared/ledger/model/world'
import type { Parts } from '@shared/table/base/feature'
import type { RollTerms } from '../roll-fields'
import { checkHasPool, checkRoll, withUsual } from './make-roll'
import type { PlainRollRules } from './plain-roll-rules'
import { addedFieldsOf, gameOptionsOf, rollRulesOf } from './rolling-games'
import {
  ownFields,
  type DiceRollRule,
  type GivenTerms,
  type PlainRoll,
  type PlainRollShape,
} from './dice-roll-rule'

/** The fields of `dice.roll` and of its forecasts, but for `game`. */
export function plainRollFields(parts: Parts): PlainRollShape {
  return Object.assign(
    { ...ownFields, ...addedFieldsOf(parts.games), ...gameOptionsOf(parts.games) },
    ...diceRollRules(parts).map(({ fields }) => fields),
  )
}

export function diceRollRules({ features }: Parts): DiceRollRule[] {
  return features.flatMap(({ diceRoll }) => diceRoll ?? [])
}

/** The feature that gives this roll its game and terms, if one does. Of several, it is the highest. */
export function giverOf(parts: Parts, roll: PlainRoll): DiceRollRule['gives'] {
  return diceRollRules(parts).findLast(({ gives }) => gives?.to(roll))?.gives
}

/** The input refusals of a roll whose fields are those of every game. */
export function checkForGame(games: Parts['games'], rules: PlainRollRules, roll: RollTerms): void {
  checkRoll(rules, roll)
  for (const [field, value] of Object.entries(roll)) {
    const owner = games.find(({ plainRoll }) => plainRoll && field in plainRoll.options)
    if (value !== undefined && owner && !(field in rules.options))
      throw new Refusal('input', `“${field}” is for ${owner.title} rolls, not ${rules.title}’s.`, field)
  }
}

export function checkPlainRoll(parts: Parts, roll: PlainRoll): void {
  const { game, character, traits } = roll
  for (const rule of diceRollRules(parts)) rule.check?.(roll)
  if (giverOf(parts, roll)) return checkRoll(undefined, roll)
  if (game === undefined) throw new Refusal('input', '“game” is missing.', 'game')
  checkHasPool(roll)
  if (!character && traits) throw new Refusal('input', 'Say which “character” has these traits.', 'character')
  checkForGame(parts.games, rollRulesOf(parts.games, game), roll)
}

/** The game of a roll, and the terms that stand wherever it has none of its own. */
export function settleRoll(
  parts: Parts,
  world: World,
  roll: PlainRoll,
): { rules: PlainRollRules; usual: GivenTerms['usual'] } {
  const given = giverOf(parts, roll)?.need(world, roll, parts)
  const rules = rollRulesOf(parts.games, given?.game ?? roll.game ?? '')
  if ((roll.game ?? rules.game) !== rules.game)
    throw new Refusal('input', `The roll that was asked for is one of ${rules.title}.`, 'game')
  if (given) checkForGame(parts.games, rules, withUsual(roll, given.usual))
  const toBeat = diceRollRules(parts)
    .map((rule) => rule.toBeat?.(world, roll, rules.game))
    .find(Boolean)
  return { rules, usual: { ...given?.usual, ...(toBeat && { toBeat }) } }
}
