import type { RollTerms } from '@shared/table/base/rolls/roll-fields'

/** Whether a soak leaves its dice to her game's rule. It stands apart from the soak's schema, which the pages must not load. */
export function isUsual(soak?: Pick<RollTerms, 'traits' | 'pool'>): boolean {
  return soak !== undefined && !soak.traits && soak.pool === undefined
}
