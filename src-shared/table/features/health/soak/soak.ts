import { pick } from 'es-toolkit'
import { z } from 'zod'
import { id, list } from '@shared/ledger/input/fields'
import type { Fields } from '@shared/ledger/model/commands'
import type { Sum } from '@shared/ledger/model/sum'
import type { World } from '@shared/ledger/model/world'
import type { Character } from '@shared/table/base/characters/characters'
import { termFields, throwFields } from '@shared/table/base/rolls/roll-fields'
import type { AddedRollShape } from '@shared/table/base/rolls/roll-rules'
import type { DamageKind } from '@shared/table/base/rolls/damage-kinds'

const soakFields = {
  ...pick(termFields, ['traits', 'pool', 'bonusDice', 'difficulty', 'specialty', 'willpower']),
  kind: z.literal('soak').optional(),
  ...pick(throwFields, ['dice', 'successes']),
}

type SoakSchema = z.ZodObject<typeof soakFields & AddedRollShape, z.core.$strict>

/** `added` are the fields that features add to every roll. */
export function soakField(added: AddedRollShape): z.ZodOptional<SoakSchema> {
  return z
    .strictObject({ ...soakFields, ...added })
    .optional()
    .describe(
      'In a game that rolls soak: the roll, of her usual soak dice unless it gives `traits` or a `pool`. Its successes come off first.',
    )
}

export type Soak = z.output<SoakSchema>

/** The damage that a soak roll meets. */
export interface Threat {
  kind: DamageKind
  /** From a cast or a backlash. */
  isMagic?: boolean
}

const savedTerms = pick(termFields, ['traits', 'pool', 'bonusDice', 'difficulty', 'specialty'])

export type SavedSoak = Fields<typeof savedTerms>

export const savedSoakField = z
  .strictObject(savedTerms)
  .optional()
  .describe('The app keeps here the saved Soak that was rolled, as it stood.')

export const savedSoaksField = list(z.strictObject({ character: id, ...savedTerms }))
  .optional()
  .describe('The app keeps here each saved Soak that was rolled, as it stood.')

/** What a character soaks with, by her game's rule. */
export interface SoakPool {
  dice: Sum
  /** The saved roll that they come from, if any. */
  saved?: SavedSoak
}

export interface Soaking {
  character: Character
  threat: Threat
  /** The saved roll that was meant, in place of whichever her sheet has. */
  saved?: SavedSoak
  soak: Soak
  /** The path to `soak`, with its dot. */
  within: string
}

/** `using` are the items that the roll lists. */
export type SoakRule = (
  world: World,
  character: Character,
  threat: Threat,
  saved?: SavedSoak,
  using?: readonly string[],
) => SoakPool
