import type { Subject, World, WritableWorld } from '@shared/ledger/model/world'
import type { DamageKind } from '@shared/table/base/rolls/damage-kinds'

/** What a cast or a damage roll did to one target. */
export interface Hit {
  /** Not named `character`, which would hide the whole cause from the players if her numbers are hidden. */
  target: string
  kind: DamageKind
  /** What got through. */
  levels: number
  soaked: number
  /** A player took it, so it uses up none of its cause's targets. */
  staysOwed?: true
}

/** Hits are kept on their cause, so they leave memory with it, and are still there however late it is resisted. */
type Hitting = Subject & { hits?: readonly Hit[] }

export function hitsOf(world: World, from: string): readonly Hit[] {
  return (world.any(from) as Hitting | undefined)?.hits ?? []
}

export function changeHits(
  world: WritableWorld,
  from: string,
  change: (hits: readonly Hit[]) => readonly Hit[],
): void {
  const cause = world.any(from)
  if (cause) world.put<Hitting>({ ...cause, hits: change(hitsOf(world, from)) })
}
