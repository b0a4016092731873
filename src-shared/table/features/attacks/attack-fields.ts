import { omit } from 'es-toolkit'
import { z } from 'zod'
import { aidId, id } from '@shared/ledger/input/fields'
import type { Fields } from '@shared/ledger/model/commands'
import { termFields, throwFields, type GameRollShape } from '@shared/table/base/rolls/roll-fields'
import type { AddedRollShape } from '@shared/table/base/rolls/roll-rules'
import type { Game } from '@shared/table/base/game'
import { addedFieldsOf, gameOptionsOf } from '@shared/table/base/rolls/plain/rolling-games'

/** The schemas of the fields of `attack.begin` that only some games take. Each adds its own to this type, with `declare module`. */
export interface GameAttackFields {}

export const ownRollFields = { ...omit(termFields, ['kind', 'damageKind']), ...throwFields }

const ownOpeningFields = {
  character: id.describe('The attacker.'),
  defender: id,
  weapon: aidId
    .optional()
    .describe('One of her items. Without it she is unarmed, but an extra uses its first.'),
  unarmed: z.boolean().optional().describe('For an extra who leaves its weapons alone.'),
  firstWeapon: aidId.optional().describe('The app keeps here the weapon that an extra took by itself.'),
}

type StepRollShape = typeof ownRollFields & GameRollShape & AddedRollShape
type OpeningShape = typeof ownOpeningFields & Pick<GameAttackFields, keyof GameAttackFields>

export type OpeningCall = Fields<OpeningShape>

/** One step's roll, in any game. */
export function stepRollFields(games: readonly Game[]): StepRollShape {
  return { ...ownRollFields, ...addedFieldsOf(games), ...gameOptionsOf(games) }
}

export function openingFields(games: readonly Game[]): OpeningShape {
  return Object.assign({ ...ownOpeningFields }, ...games.map(({ attacks }) => attacks?.fields))
}
