import type { Telling } from '@shared/ledger/wording/telling'
import { describeEasings, describeReopenings } from '@shared/table/features/health/health-lines'
import { poolChanged } from '@shared/table/base/pools/pools'
import { castEnded, effectChanged, effectUnravelled } from './casting/cast-events'
import { backlashChanged } from './paradox/backlash'
import { seekingReminder, sphereAboveArete } from './raises'
import { mages } from './sheet'
import { areteName } from './spheres'

/** The effects that ran out in an entry, or that it left with nothing to hold them together. */
function endings(telling: Telling): string[] {
  return telling.every(effectChanged).flatMap(({ character, data: { cast, to } }) => {
    const whose = `${telling.label(character)}’s ${telling.label(cast)}`
    if (to === 'expired') return `${whose} has expired`
    return to === 'unwoven' && !telling.first(effectUnravelled) ? `${whose} comes unwoven` : []
  })
}

/** A cast's own sentence tells of the backlash that it leaves its leader owing. */
function backlashes(telling: Telling): string[] {
  const caster = telling.first(castEnded)?.character
  return telling.every(backlashChanged).flatMap(({ character, data: { to } }) => {
    if (to === 'optional') return `${telling.label(character)} risks a backlash`
    return to === 'owed' && character !== caster ? `${telling.label(character)} owes a backlash` : []
  })
}

/** What the table should hear when XP raises a mage's Arete, or a Sphere past it. */
function purchases(telling: Telling): string[] {
  return telling.every(poolChanged).flatMap(({ character, data: { spent } }) => {
    if (!spent) return []
    const [before, after] = [telling.before, telling.after].map(
      (world) => mages.find(world, character)?.sheet,
    )
    if (!before || !after) return []
    return [
      after.arete > before.arete ? seekingReminder(areteName(after.names)) : [],
      sphereAboveArete(before, after) ?? [],
    ].flat()
  })
}

export function asides(telling: Telling): string[] {
  return [
    ...endings(telling),
    ...backlashes(telling),
    ...describeEasings(telling),
    ...describeReopenings(telling),
    ...purchases(telling),
  ]
}
