import type { Decision } from '@shared/ledger/deciding/decision'
import { total, type Sum } from '@shared/ledger/model/sum'
import type { World } from '@shared/ledger/model/world'
import type { Cause } from '@shared/table/features/health/blows/cause'
import { hitsOf } from '@shared/table/features/health/blows/hits'
import { easeWounds } from '@shared/table/features/health/wounds'
import type { Remedy } from '@shared/table/features/health/healing/remedies'
import { reopenWounds } from '@shared/table/features/health/healing/reopening'
import { campaignRules } from '../rules'
import type { Cast } from '../casting/cast'
import { casts } from '../casting/casts'
import { damageOf, healingOf, reflectedDamage } from './results'
import { asListed } from '../resistance/named-targets'

/** A target takes what her own resistance left, and the caster whatever was reflected. */
function dealtTo(world: World, cast: Cast, target?: string): Sum {
  return cast.reflected && target === cast.character
    ? reflectedDamage(cast, cast.reflected)
    : damageOf(cast, asListed(world, cast, target))
}

/** How many targets resisted all of it before it could be applied to them. */
function countEscaped(world: World, cast: Cast): number {
  const hit = hitsOf(world, cast.id).map(({ target }) => asListed(world, cast, target))
  return cast.against.filter(({ target }) => !hit.includes(target) && total(damageOf(cast, target)) === 0)
    .length
}

/** A cast's direct damage. */
export function causeOf(world: World, id: string, target?: string): Cause | undefined {
  const cast = world.find(casts, id)
  if (!cast?.damageKind) return undefined
  return {
    character: cast.character,
    title: cast.effect,
    kind: cast.damageKind,
    damage: dealtTo(world, cast, target),
    soakable: ['bashing'],
    isMagic: true,
    ...(cast.targets > 0 && { targets: cast.targets, escaped: countEscaped(world, cast) }),
    ...(cast.reflected && { reflectedOn: cast.character }),
  }
}

export function remedyOf(world: World, id: string, target?: string): Remedy | undefined {
  const cast = world.find(casts, id)
  if (!cast?.heals) return undefined
  return {
    character: cast.character,
    title: cast.effect,
    levels: healingOf(cast, asListed(world, cast, target)),
    targets: Math.max(1, cast.targets),
    patients: cast.heals.patients,
  }
}

/** Call this after anything that may lower a cast's damage or its healing. */
export function reviseWounds(decision: Decision, id: string): void {
  const { world } = decision
  const cast = world.need(casts, id)
  if (campaignRules(world).woundsFollowResistance)
    easeWounds(decision, id, (target) => total(dealtTo(world, cast, target)))
  reopenWounds(decision, id, (target) => total(remedyOf(world, id, target)?.levels ?? []))
}
