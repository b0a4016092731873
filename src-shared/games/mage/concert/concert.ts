import { minBy } from 'es-toolkit'
import { ifAny, sum, total, type Sum } from '@shared/ledger/model/sum'
import type { World } from '@shared/ledger/model/world'
import type { AddedOptions } from '@shared/table/base/rolls/roll-rules'
import type { Cast } from '../casting/cast'
import type { Circumstances } from '../casting/difficulty'
import { areteDice } from '../dice/pools'
import { readRules, type MageRules } from '../rules'
import { mages, type Mage } from '../sheet'
import { added } from '../dice/roll-input'
import { castingRoll, wonderOf } from '../items/in-casts'

const mostAssistants = 5

/** Everyone who rolls and takes the Paradox, the leader first. */
export function castersOf(cast: Pick<Cast, 'character' | 'participants'>): string[] {
  return [
    cast.character,
    ...cast.participants.flatMap(({ character, role }) => (role === 'equal' ? character : [])),
  ]
}

/** What the assistants have still to add. It comes with the first roll that does not botch. */
export function assistanceDue(cast: Cast): number {
  return (
    Math.min(mostAssistants, cast.participants.filter(({ role }) => role === 'assistant').length) -
    cast.assisted
  )
}

export function poolOf(cast: Cast, mage: Mage): Sum {
  return sum(
    ...(wonderOf(cast, mage)?.arete ?? areteDice(mage)),
    ifAny('Acolytes', cast.cult?.owner === mage.id ? cast.cult.dots : 0),
    ifAny('Specialty', cast.specialty && readRules(cast.rules).mageSpecialty === 'die' ? 1 : 0),
  )
}

/** Of the rolls made by `rollers`, in order, how many count as this mage's. */
export function rollsCounted(rollers: readonly string[], mage: string, rules: MageRules): number {
  return rules.equalsOwnRolls ? rollers.filter((roller) => roller === mage).length : rollers.length
}

export function rollersOf(cast: Cast): string[] {
  return cast.rolls.map(({ character }) => character)
}

export function rollLimit(world: World, cast: Cast, mage: Mage, rules: MageRules): number {
  if (rules.mage !== 'm20') return Infinity
  const limiter = (rules.equalsOwnRolls ? undefined : mages.find(world, cast.character)) ?? mage
  const { sheet } = limiter
  const { defaultPool = 0 } = sheet
  const wonder = wonderOf(cast, limiter)
  return (sheet.willpower || defaultPool) + (wonder ? total(wonder.arete) : sheet.arete || defaultPool)
}

/** The caster who has rolled least, so that equals take turns. */
export function nextRoller(cast: Cast, rollers = rollersOf(cast)): string {
  const made = Map.groupBy(rollers, (roller) => roller)
  return minBy(castersOf(cast), (caster) => made.get(caster)?.length ?? 0) ?? cast.character
}

export function circumstancesOf(
  world: World,
  cast: Cast,
  mage: Mage,
  roll: AddedOptions & { quintessence: number },
  rules: MageRules,
): Circumstances {
  return {
    quintessence: roll.quintessence,
    added: added.difficulty(world, castingRoll(world, cast, mage, roll)),
    extended: rollsCounted(rollersOf(cast), mage.id, rules) > 0,
    setbacks: cast.rolls.filter(({ successes }) => successes === 0).length,
    antiMagick: mage.play.antiMagick,
    names: mage.sheet.names,
  }
}
