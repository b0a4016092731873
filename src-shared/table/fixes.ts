import type { World } from '../ledger/model/world'
import { fixesAt, type Fixes, type FixFlags } from '../ledger/versions/fixes'

/** The mended rules that belong to no one game. */
export const tableFixes = {
  awardSettlesThoseNamed: {
    revision: 2,
    says: 'A night’s XP is settled only by its own award or a later one, and only for those that it names.',
  },
} satisfies Fixes

export function tableFixesIn(world: World): FixFlags<typeof tableFixes> {
  return fixesAt(tableFixes, world.revision)
}
