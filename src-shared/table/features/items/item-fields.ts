import { z } from 'zod'
import { count, dicePool, list, name, text, whole } from '@shared/ledger/input/fields'
import { limits } from '@shared/ledger/input/limits'
import { marked } from '@shared/ledger/input/marks'
import type { Fields } from '@shared/ledger/model/commands'
import { damageKinds } from '@shared/table/base/rolls/damage-kinds'
import { addedDice } from '@shared/table/base/rolls/roll-fields'
import { targetOf } from './bonuses/targets'

const bonus = z.strictObject({
  on: name.describe(
    'A trait, or `attack`, `damage`, `soak`, `initiative`, `wounds`, `cast`, `parry`, `evasion`, `resolve`, `guile` or `hardness`.',
  ),
  by: addedDice.optional().describe('Dice or points.'),
  difficulty: whole(-10, 10).optional().describe('In Mage: added to the difficulty.'),
  when: name.optional().describe('It then counts only in a roll whose `using` lists its item.'),
})

export const bonusList = list(bonus)

export type Bonus = z.output<typeof bonus>

/** An item's bonus follows a trait that its owner's sheet respells. */
const itemBonus = bonus.extend({ on: marked(bonus.shape.on, { isPart: (on) => !targetOf(on) }) })

const store = z.strictObject({
  holds: whole(0).optional(),
  max: whole(0).optional(),
  refill: z.strictObject({ amount: whole(1), days: whole(1) }).optional(),
})

/** What an item of any kind may say. */
export const commonFields = {
  name,
  kind: name.describe('One of its game’s kinds, such as `gear`, `merit` or `weapon`.'),
  text: text.optional(),
  rating: whole(0, 100).optional(),
  active: z.boolean().default(true).describe('Worn, carried or in force.'),
  bonuses: list(itemBonus).default([]),
  store: store.optional().describe('Quintessence or motes that it holds.'),
  cost: z.strictObject({ motes: count, willpower: count, initiative: count }).optional(),
  duration: z.enum(['instant', 'scene', 'indefinite']).optional(),
}

export const figureField = whole(0, limits.dice).optional()

/** A call has one schema for each field's name, so the games share these. */
export const weaponFields = {
  pool: dicePool.optional().describe('A weapon’s dice, in place of its traits and accuracy.'),
  accuracy: addedDice.optional(),
  damage: addedDice.optional(),
  strength: z.boolean().optional().describe('Whether Strength adds to a weapon’s damage.'),
  damageKind: z.enum(damageKinds).optional(),
}

export const armourFields = { soak: figureField, penalty: figureField }

/** The schemas of the fields that only some kinds or games have. Each game adds its own to this type, with `declare module`. */
export interface OwnItemFields {}

export type ItemShape = typeof commonFields &
  typeof weaponFields &
  typeof armourFields &
  Pick<OwnItemFields, keyof OwnItemFields>

/** An item as it was typed. */
export type ItemFields = Fields<ItemShape>
