import { compact, sumBy, uniq } from 'es-toolkit'
import type { World } from '@shared/ledger/model/world'
import type { RollTerms } from '@shared/table/base/rolls/roll-fields'
import { isHiddenEnemys, items, type Item } from '@shared/table/features/items/items'
import type { Tricks } from '../dice/trick-fields'

/**
 * The items that a roll lists, each once. A hidden enemy's item counts only on her own rolls. Otherwise a player could
 * list it, and read its numbers from the result.
 */
export function listedItems(world: World, user: string | undefined, using: readonly string[] = []): Item[] {
  return compact(uniq(using).map((id) => world.find(items, id))).filter(
    (item) => item.character === user || !isHiddenEnemys(world, item),
  )
}

function lowest(faces: unknown[]): number | undefined {
  const numbers = faces.filter((face) => typeof face === 'number')
  return numbers.length > 0 ? Math.min(...numbers) : undefined
}

/** The best target and doubles, and all the rest together. */
function together(all: Tricks[]): Tricks {
  const doubles = all.map((tricks) => tricks.doubles)
  const reroll = uniq(all.flatMap((tricks) => tricks.reroll ?? [])).toSorted((one, other) => one - other)
  return {
    target: lowest(all.map(({ target }) => target)),
    doubles: lowest(doubles) ?? doubles.find(Boolean),
    // One face must be left to stop on.
    reroll: reroll.length > 0 ? reroll.slice(0, 9) : undefined,
    bonusSuccesses: sumBy(all, ({ bonusSuccesses = 0 }) => bonusSuccesses) || undefined,
  }
}

/** A roll with the tricks of the Charms that it lists. A trick that is typed on the roll wins. */
export function withCharmTricks<Roll extends RollTerms & { character?: string }>(
  world: World,
  roll: Roll,
  user = roll.character,
): Roll {
  const listed = listedItems(world, user, roll.using).flatMap(({ fields }) => fields.tricks ?? [])
  if (listed.length === 0) return roll
  const { target, doubles, reroll, bonusSuccesses } = together(listed)
  return {
    ...roll,
    target: roll.target ?? target,
    doubles: roll.doubles ?? doubles,
    reroll: roll.reroll ?? reroll,
    bonusSuccesses: roll.bonusSuccesses ?? bonusSuccesses,
  }
}
