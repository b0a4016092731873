import type { World } from '@shared/ledger/model/world'
import type { Character } from '@shared/table/base/characters/characters'
import { gameNamed, type Game } from '@shared/table/base/game'
import { willpowerLacking } from '@shared/table/base/pools/willpower'
import { damageKinds, type DamageKind } from '@shared/table/base/rolls/damage-kinds'
import { filled, type Wounds } from '../health/track'
import { healthOf } from '../health/wounds'

/** A filled box of a health track. Incapacitated has no `penalty`, and is 0 `fromEnd`. */
export interface HurtBox {
  kind: DamageKind
  penalty: number | null
  fromEnd: number
}

export interface RestRules {
  /** The hours of rest that heal one box. */
  hoursToHeal(world: World, character: Character, box: HurtBox): number
  /** True for a sheet that gains nothing from rest. */
  isExempt?(character: Character): boolean
}

declare module '@shared/table/base/game' {
  interface Game {
    /** In a game where rest heals. */
    rest?: RestRules
  }
}

export const hoursInDay = 24

export function restRulesFor(games: readonly Game[], character: Character): RestRules | undefined {
  const { rest } = gameNamed(games, character.game)
  return rest?.isExempt?.(character) ? undefined : rest
}

export interface Mending {
  kind: DamageKind
  /** The hours of rest from now until it is healed. Those that she has carried over count towards it. */
  after: number
  /** What she has left then. */
  wounds: Wounds
}

/** Each of her filled boxes, in the order that rest heals them: the last first, as the mildest kind that she has. */
export function mendingsOf(rules: RestRules, world: World, character: Character): Mending[] {
  const { track: boxes = [] } = healthOf(character) ?? {}
  if (!character.track) return []
  let { wounds } = character.track
  let after = 0 - (character.track.rested ?? 0)
  return damageKinds.flatMap((kind) =>
    Array.from({ length: wounds[kind] }, () => {
      const index = Math.min(filled(wounds), boxes.length) - 1
      const box = { kind, penalty: boxes[index]?.penalty ?? null, fromEnd: boxes.length - 1 - index }
      after += rules.hoursToHeal(world, character, box)
      wounds = { ...wounds, [kind]: wounds[kind] - 1 }
      return { kind, after, wounds }
    }),
  )
}

/** A point for each day, up to her rating. */
export function willpowerRegained(games: readonly Game[], character: Character, days: number): number {
  return Math.min(days, willpowerLacking(games, character))
}
