import { total } from '@shared/ledger/model/sum'
import type { World } from '@shared/ledger/model/world'
import { characters, type Character } from '@shared/table/base/characters/characters'
import { gameNamed, type Game } from '@shared/table/base/game'
import type { RollTerms } from '@shared/table/base/rolls/roll-fields'
import type { TraitSheet } from '@shared/table/base/traits/trait-fields'
import { findTrait } from '@shared/table/base/traits/traits'
import type { DamageKind } from '@shared/table/base/rolls/damage-kinds'
import { pick } from 'es-toolkit'
import { Refusal } from '@shared/ledger/model/refusal'
import type { DiceRollRule } from '@shared/table/base/rolls/plain/dice-roll-rule'
import { isUsual } from './usual-soak'

/** Her soak dice by her game's rule, as the terms of a plain roll: the traits among them, and the rest as bonus dice. */
export function soakTerms(
  { soakOf, traitRules }: Game,
  world: World,
  character: Character<Partial<TraitSheet>>,
  kind: DamageKind,
): RollTerms | undefined {
  if (!soakOf) return undefined
  const { dice, saved } = soakOf(world, character, { kind })
  const held = dice.filter(
    ([name]) => traitRules && findTrait(traitRules, world, character.sheet, name)?.held,
  )
  const { difficulty, specialty } = saved ?? {}
  const pool =
    held.length > 0
      ? { traits: held.map(([name]) => name), bonusDice: total(dice) - total(held) || undefined }
      : { pool: total(dice) }
  return { ...pool, difficulty, specialty }
}

/** A plain soak roll that gives no traits or pool is of her soak dice, against its `damageKind` or else bashing. */
export const soakByRule: DiceRollRule = {
  fields: {},
  gives: {
    to: (roll) => roll.kind === 'soak' && roll.character !== undefined && isUsual(roll),
    find(world, { character = '' }) {
      const game = world.find(characters, character)?.game
      return game === undefined ? undefined : { game, usual: {} }
    },
    need(world, { character: id = '', damageKind: kind = 'bashing', using }, { games }) {
      const character = world.need(characters, id)
      const { name: game, title, soakOf } = gameNamed(games, character.game)
      if (!soakOf) throw new Refusal('input', `Soak is not rolled in ${title}.`, 'kind')
      const { dice, saved = {} } = soakOf(world, character, { kind }, undefined, using)
      return {
        game,
        usual: { ...pick(saved, ['difficulty', 'specialty']), pool: total(dice), poolTerms: dice },
      }
    },
  },
  maySend: () => undefined,
}
