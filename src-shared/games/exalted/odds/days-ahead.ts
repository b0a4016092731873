import { dryRun } from '@shared/ledger/deciding/decide'
import type { World } from '@shared/ledger/model/world'
import type { Reader } from '@shared/table/base/declaring/reader'

/** The table as an interval finds it so many days on: motes have come back, and a scene's Charms have ended. */
export function daysAhead({ registry, world }: Reader, days: number): World {
  return days > 0 ? dryRun(registry.rulebook, world, { type: 'time.advance', days }).world : world
}
