import { z } from 'zod'
import type { Fields } from '../ledger/commands'
import { count, faces, flag, id, list, name, whole } from '../ledger/fields'
import { sum, term, type Sum } from '../ledger/sum'
import type { Intent } from './casts'
import { durationNames } from './durations'
import { spheres } from './sheet'
import { sphereLevels } from './spheres'

export const intentFields = {
  character: id,
  effect: name,
  spheres: spheres.refine((levels) => sphereLevels(levels).length > 0, 'An effect uses at least one Sphere.'),
  manner: z.enum(['coincidental', 'vulgar', 'witnessed']),
  modifiers: list(z.strictObject({ label: name, value: whole(-100, 100) })).default([]),
  targets: count.describe('0 for an effect on the caster, or on the senses.'),
  duration: count.describe(
    '0 a turn, 1 a scene, 2 a day, 3 a month, 4 six months, 5 and up the Storyteller’s word.',
  ),
  threshold: count,
  potency: whole(1).default(1),
  needed: whole(1).optional().describe('The successes needed, typed outright.'),
}

export const rollFields = {
  dice: faces,
  willpower: flag,
  quintessence: count,
}

export type IntentFields = Fields<typeof intentFields>
export type RollFields = Fields<typeof rollFields>

function successesNeeded({ needed, targets, duration, threshold, potency }: IntentFields): Sum {
  if (needed !== undefined) return sum(term('Set outright', needed))
  return sum(
    term('Targets', targets),
    term(`Duration: ${durationNames[duration] ?? 'permanent'}`, duration),
    term('Threshold', threshold),
    term('Potency', potency),
  )
}

export function intentOf(fields: IntentFields): Intent {
  const { effect, spheres, manner } = fields
  const modifiers = fields.modifiers.map(({ label, value }) => term(label, value))
  return { effect, spheres, manner, modifiers, needed: successesNeeded(fields) }
}
