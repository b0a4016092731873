import { pick } from 'es-toolkit'
import { z } from 'zod'
import type { Decision } from '@shared/ledger/deciding/decision'
import { checkRoll, makeRoll, type Occasion } from '../rolls/plain/make-roll'
import type { PlainRollRules } from '../rolls/plain/plain-roll-rules'
import { termFields, throwFields } from '../rolls/roll-fields'

export const soakField = z
  .strictObject({
    ...pick(termFields, ['traits', 'pool', 'bonusDice', 'difficulty', 'specialty', 'willpower']),
    kind: z.literal('soak').optional(),
    ...pick(throwFields, ['dice', 'successes']),
  })
  .optional()
  .describe('In Mage: a soak roll, of Stamina unless it says otherwise. Its successes come off first.')

export type Soak = NonNullable<z.output<typeof soakField>>

export const usualSoak = { purpose: 'Soak', kind: 'soak', traits: ['Stamina'] } satisfies Occasion

/** The successes of a soak roll. `within` is the path to it, with its dot. */
export function rollSoak(
  decision: Decision,
  rules: PlainRollRules,
  character: string,
  soak: Soak,
  within: string,
): number {
  checkRoll(rules, { ...soak, kind: 'soak' }, within)
  // A bare total was counted at the table, and needs no sheet.
  const isBare = soak.successes !== undefined && !soak.traits && soak.pool === undefined
  const occasion = isBare ? { ...usualSoak, traits: undefined, pool: 1 } : usualSoak
  return makeRoll(decision, rules, soak, { ...occasion, character }).successes
}
