import { z } from 'zod'
import { mapValues } from 'es-toolkit'
import type { Fields } from '@shared/ledger/model/commands'
import { aidId, count, flag, list, name, text, whole } from '@shared/ledger/input/fields'
import { Refusal } from '@shared/ledger/model/refusal'
import { damageKinds } from '@shared/table/base/rolls/damage-kinds'
import { modifierKinds } from './modifiers'
import { sphereLevels, sphereNames } from '../spheres'
import { intervalDays } from '@shared/table/base/time/intervals'
import { bonusList } from '@shared/table/features/items/item-fields'

export const spheres = z.strictObject(mapValues(sphereNames, () => whole(0, 10).optional()))

export const spheresUsed = spheres.refine(
  (levels) => sphereLevels(levels).length > 0,
  'An effect uses at least one Sphere.',
)

export const manner = z.enum(['coincidental', 'vulgar', 'witnessed'])

export const modifiers = list(
  z.strictObject({
    label: name,
    value: whole(-100, 100),
    kind: z.enum(modifierKinds).optional().describe('Its line in the list, so that exclusions are checked.'),
    item: aidId
      .optional()
      .describe('One of the leader’s instruments, which then gives its name and its line.'),
  }),
).default([])

const duration = count.describe(
  '0 a turn, 1 a scene, 2 a day, 3 a month, 4 six months, 5 and up the Storyteller’s word.',
)

/** How an effect is built, whoever casts it. A rote saves these. */
export const designFields = {
  spheres: spheresUsed,
  manner,
  modifiers,
  targets: count.describe('0 for an effect on the caster, or on the senses.'),
  duration,
  threshold: count,
  potency: whole(1).default(1),
  needed: whole(1).optional().describe('The successes needed, typed outright.'),
  base: whole(0, 100).optional().describe('The base difficulty, set by hand.'),
  damage: flag.describe('Direct damage, which has no duration.'),
  damageKind: z
    .enum(damageKinds)
    .optional()
    .describe('Unless given, bashing where Mind leads the effect, and otherwise lethal.'),
  heals: z.boolean().optional().describe('It heals 2 levels a success, and has no duration.'),
  grants: bonusList.optional().describe('Bonuses that count while its effect runs.'),
  specialty: z
    .boolean()
    .optional()
    .describe('Every roll has a specialty. It takes 4 dots in one of its Spheres.'),
  intervalDays,
  method: text.optional().describe('How it is done in the paradigm, how it looks and how long it takes.'),
}

export type Design = Fields<typeof designFields>

export function checkInstant({ damage, heals, duration }: Design): void {
  if (damage && heals) throw new Refusal('input', 'A cast can deal damage or heal, but not both.', 'heals')
  if (heals && duration > 0)
    throw new Refusal('input', 'Healing is instant, so it takes no duration.', 'duration')
  if (damage && duration > 0)
    throw new Refusal('input', 'Direct damage is instant, so it takes no duration.', 'duration')
}

export const rote = z
  .strictObject({ name, ...designFields, manner: manner.default('coincidental') })
  .refine(({ damage, duration }) => !damage || duration === 0, 'Direct damage takes no duration.')
  .refine(
    ({ heals, damage, duration }) => !heals || (!damage && duration === 0),
    'Healing takes no duration, and deals no damage.',
  )

export type Rote = z.output<typeof rote>
