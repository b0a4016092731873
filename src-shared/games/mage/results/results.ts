import { held, ifAny, sum, term, total, type Sum } from '@shared/ledger/model/sum'
import type { Cast } from '../casting/cast'
import { durationDays } from '../effects/durations'

/** Without a target, the successes that reach everyone who has not resisted on their own. */
export function successesAgainst(cast: Cast, target?: string): number {
  return Math.max(0, cast.successes - (cast.against.find((one) => one.target === target)?.by ?? 0))
}

function withForces(cast: Cast, levels: Sum): Sum {
  return sum(...levels, cast.spheres.forces ? term('Forces', 1) : undefined)
}

/** The health levels that its successes come to. Every target gets the whole of it. */
function levelsOf(cast: Cast, target?: string): Sum {
  const successes = successesAgainst(cast, target)
  if (cast.status !== 'succeeded' || successes < total(cast.needed)) return sum()
  const levels = sum(
    term('Successes, doubled', 2 * successes),
    ifAny('Spent on targets', -2 * cast.targets),
    ifAny('Spent on threshold, by ruling', -2 * cast.threshold),
    ifAny('Spent on subtlety', -2 * cast.spent.subtlety),
  )
  return held(levels, 'Never below 0', 0)
}

export function damageOf(cast: Cast, target?: string): Sum {
  const levels = cast.damageKind ? levelsOf(cast, target) : sum()
  return levels.length > 0 ? withForces(cast, levels) : levels
}

export function healingOf(cast: Cast, target?: string): Sum {
  return cast.heals ? levelsOf(cast, target) : sum()
}

/** What direct damage does to its own caster, from the successes that a reflection had left over. */
export function reflectedDamage(cast: Cast, successes: number): Sum {
  return withForces(cast, sum(term('Successes, doubled', 2 * successes)))
}

export function spareOf({ status, successes, needed, spent }: Cast): number {
  if (status !== 'succeeded') return 0
  return Math.max(0, successes - total(needed) - spent.potency - spent.duration - spent.subtlety)
}

export function durationOf(cast: Cast): number {
  return cast.duration + cast.spent.duration
}

/** For a running effect that the calendar will end. */
export function expiryDay(cast: Cast): number | undefined {
  const days = cast.span ?? durationDays[durationOf(cast)]
  return cast.lasting === 'running' && typeof days === 'number' ? cast.since + days : undefined
}
