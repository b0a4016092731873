import type { Decision } from '@shared/ledger/deciding/decision'
import { id } from '@shared/ledger/input/fields'
import type { World } from '@shared/ledger/model/world'
import { characters } from '@shared/table/base/characters/characters'
import { inPlay } from '@shared/table/base/characters/party'
import { campaignRules } from '../rules'
import type { Cast } from '../casting/cast'

export const targetIdField = id.optional().describe('The app keeps here the character that `target` named.')

/** One target of a cast: the name that she goes by in it, and her id if she is a character. */
export interface NamedTarget {
  target?: string
  targetId?: string
}

/** The name that a target already goes by in this cast. One who counters goes by id, and may then dodge by name. */
export function asListed(world: World, cast: Cast, target?: string, targetId?: string): string | undefined {
  if (target === undefined) return undefined
  const idOf = (one: NamedTarget): string | undefined =>
    one.targetId ?? world.find(characters, one.target ?? '')?.id
  const nameOf = (one: string): string => (world.find(characters, one)?.name ?? one).toLowerCase()
  const sought = idOf({ target, targetId })
  const listed = cast.against.find((one) =>
    sought && idOf(one) ? idOf(one) === sought : nameOf(one.target) === nameOf(target),
  )
  return listed?.target ?? target
}

/** The one character of that name, counting those off stage only if nobody on stage has it. */
function characterCalled(world: World, name: string): string | undefined {
  const named = inPlay(world).filter((one) => one.name.toLowerCase() === name.toLowerCase())
  return [named.filter(({ offStage }) => !offStage), named].find((some) => some.length === 1)?.[0]?.id
}

/** Whom a command's typed `target` meant. That is recorded, so that her resistance stays hers if she is renamed. */
export function meantTarget(decision: Decision, cast: Cast, command: NamedTarget): NamedTarget {
  const { world } = decision
  const { target } = command
  const targetId =
    target !== undefined && campaignRules(world).resistanceKeepsItsTarget
      ? decision.meant(command, 'targetId', () => characterCalled(world, target))
      : undefined
  return { target: asListed(world, cast, target, targetId), targetId }
}
