import { z } from 'zod'
import { dicePool, faces, flag, list, partName, whole } from '@shared/ledger/input/fields'
import { typedTotal } from '@shared/ledger/input/totals'
import { limits } from '@shared/ledger/input/limits'
import type { Fields } from '@shared/ledger/model/commands'
import { Refusal } from '@shared/ledger/model/refusal'
import type { AddedOptions } from './roll-rules'
import { damageKinds } from './damage-kinds'

const rollKinds = ['action', 'damage', 'soak'] as const
export type RollKind = (typeof rollKinds)[number]

export const traitNames = list(partName).min(1, 'must name a trait')
export const addedDice = whole(-limits.dice, limits.dice)

export const face = whole(1, 10)

/** The schemas of the options that only some games' rolls take. Each game adds its own to this type, with `declare module`. */
export interface GameRollFields {}

export type GameRollShape = Pick<GameRollFields, keyof GameRollFields>

/** What is rolled, and how it is read. A saved roll keeps these. */
export const termFields = {
  traits: traitNames.optional().describe('Names from the sheet, in place of `pool`.'),
  pool: dicePool.optional().describe('A number of dice, which takes nothing from the sheet.'),
  bonusDice: addedDice.optional(),
  kind: z.enum(rollKinds).optional().describe('An action unless given. Soak is Mage’s alone.'),
  damageKind: z.enum(damageKinds).optional().describe('For a damage roll.'),
  difficulty: whole(0, 100).optional().describe('In Mage, 2 to 10, and 6 unless given. In Exalted, 1.'),
  specialty: z.boolean().optional(),
  willpower: z.boolean().optional(),
}

/** How the dice fell. */
export const throwFields = {
  dice: faces,
  successes: typedTotal(whole(0))
    .optional()
    .describe('In place of `dice`: what they came to, before Willpower.'),
  botch: typedTotal(z.boolean()).optional().describe('With a total of no successes: a 1 showed.'),
  rerolled: z
    .strictObject({ dice: z.array(face).optional() })
    .optional()
    .describe(
      'With `dice`: the faces that were replaced under `reroll`. A hit among them still counts. The app fills it in for its own dice.',
    ),
}
export type Throw = Fields<typeof throwFields>

/** One roll, whoever makes it. */
export const rollFields = { ...termFields, specialty: flag, willpower: flag, ...throwFields }

export type RollTerms = Fields<typeof termFields & GameRollShape> & Throw & AddedOptions

export function isTotal({ successes, botch }: Throw): boolean {
  return successes !== undefined || botch === true
}

/** A roll is its faces or its total, never both. `within` is the path to the roll, with its dot. */
export function checkThrow(roll: Throw | undefined, within = ''): void {
  if (roll?.dice && isTotal(roll))
    throw new Refusal(
      'input',
      'Give a roll as its dice or as a total of successes, not both.',
      `${within}successes`,
    )
  if (roll?.rerolled?.dice?.length && isTotal(roll))
    throw new Refusal(
      'input',
      'A total already counts the dice that were rolled again. Add their hits to it, or give the faces.',
      `${within}rerolled`,
    )
  if (roll?.botch && roll.successes)
    throw new Refusal('input', 'A roll with any successes is not a botch.', `${within}botch`)
}
