import { clamp, sumBy, uniq } from 'es-toolkit'
import type { Decision } from '@shared/ledger/deciding/decision'
import { defineEvent } from '@shared/ledger/model/events'
import type { World } from '@shared/ledger/model/world'
import { damageKinds, type DamageKind } from '@shared/table/base/rolls/damage-kinds'
import { withMark } from '../course'
import { mendingsBy, noteMending, treatedBy } from './remedies'
import { harmTo, unhurt, type Wounds } from '../track'
import { healthIn, mark } from '../wounds'

interface Reopening {
  kind: DamageKind
  levels: number
  /** The id of the cast that healed them, and all that it now heals for her. */
  from: string
  heals: number
  by: Wounds
}

/** The levels of one kind that a remedy healed, but no longer pays for. It pays for each time that it was applied. */
function reopening(
  world: World,
  id: string,
  { kind, from, heals }: Omit<Reopening, 'levels' | 'by'>,
): Reopening {
  const hers = mendingsBy(world, from).filter(({ target }) => target === id)
  const paid = heals * treatedBy(world, from).filter((treated) => treated === id).length
  const ofKind = sumBy(hers, (one) => (one.kind === kind ? one.levels : 0))
  const levels = clamp(sumBy(hers, (one) => one.levels) - paid, 0, ofKind)
  const health = healthIn(world, id)
  return {
    kind,
    from,
    heals,
    ...(health ? { levels, by: harmTo(health, kind, levels).by } : { levels: 0, by: unhurt }),
  }
}

/** The players get back only what they saw healed. */
export const woundReopened = defineEvent<Reopening>(
  'health.reopened',
  (reopened, id, { players }) => {
    const seen = reopening(players, id, reopened)
    return seen.levels > 0 ? seen : undefined
  },
  (world, { kind, levels, from, by }, id) => {
    if (levels === 0) return
    mark(world, id, by, (track, boxes) => withMark(track, { kind, levels }, boxes))
    noteMending(world, from, { target: id, kind, levels: -levels })
  },
)

/**
 * Once a remedy heals less than when it was applied, gives each patient the difference back, the mildest kind first.
 * Each kind that it healed has an event, even of no levels, since the players may be due another kind than she is.
 */
export function reopenWounds(decision: Decision, from: string, healsFor: (target: string) => number): void {
  const { world } = decision
  const mendings = mendingsBy(world, from)
  for (const id of uniq(mendings.map(({ target }) => target))) {
    const kinds = damageKinds.filter((kind) => mendings.some((one) => one.target === id && one.kind === kind))
    const due = (kind: DamageKind): Reopening => reopening(world, id, { kind, from, heals: healsFor(id) })
    if (kinds.some((kind) => due(kind).levels > 0))
      for (const kind of kinds) decision.emit(woundReopened.of(id, due(kind)))
  }
}
