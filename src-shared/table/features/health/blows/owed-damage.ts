import { limits } from '@shared/ledger/input/limits'
import { defineSingleton, type WritableWorld } from '@shared/ledger/model/world'
import { alsoFold } from '@shared/ledger/model/events'
import { rollMade } from '@shared/table/base/rolls/plain/plain-roll'
import {
  daysPassed,
  endsFor,
  roundEnded,
  sceneEnded,
  storyEnded,
  type Ending,
} from '@shared/table/base/time/clock'
import { fixesIn } from '../fixes'

export interface OwedBlow {
  /** The id of the cast or damage roll. */
  from: string
  /** Whose scene it waits on. */
  character: string
  /** How many targets have yet to take it. */
  targets: number
  /** It was turned back on `character`. That is owed apart from what the other targets take. */
  reflected?: true
}

/**
 * The damage of this scene that has been neither applied nor dismissed. Folds keep it, so it adds no event to any entry.
 * It holds no figures, so the players get it whole.
 */
export const owedDamage = defineSingleton<{ blows: readonly OwedBlow[] }>(
  'owed damage',
  { blows: [] },
  'whole',
)

/** The first rules revision that had health tracks for damage to land on. */
const firstRevision = 2

export function oweDamage(world: WritableWorld, blow: Omit<OwedBlow, 'targets'>, targets = 1): void {
  if (world.revision < firstRevision) return
  const { damageWaits } = fixesIn(world)
  settleDamage(world, ({ from, reflected }) => from === blow.from && (!damageWaits || reflected === true))
  owedDamage.update(world, ({ blows }) => ({
    blows: [...blows, { ...blow, targets }].slice(-limits.listItems),
  }))
}

/** Takes blows off the list: all of them, unless `isSettled` chooses. */
export function settleDamage(
  world: WritableWorld,
  isSettled: (blow: OwedBlow) => boolean = () => true,
): void {
  if (owedDamage.get(world).blows.some(isSettled))
    owedDamage.update(world, ({ blows }) => ({ blows: blows.filter((blow) => !isSettled(blow)) }))
}

/** Counts one more target as having taken a cause's damage. */
export function settleTarget(world: WritableWorld, from: string, target: string): void {
  if (!fixesIn(world).damageWaits) return settleDamage(world, (blow) => blow.from === from)
  const waiting = owedDamage.get(world).blows.filter((blow) => blow.from === from)
  const taken =
    waiting.find(({ reflected, character }) => reflected && character === target) ??
    waiting.find(({ reflected }) => !reflected)
  if (!taken) return
  owedDamage.update(world, ({ blows }) => ({
    blows: blows
      .map((blow) => (blow === taken ? { ...blow, targets: blow.targets - 1 } : blow))
      .filter(({ targets }) => targets > 0),
  }))
}

function letGo(world: WritableWorld, ending: Ending): void {
  settleDamage(world, ({ character }) => endsFor(ending, character))
}

/** A damage roll is owed until it is applied, or its scene is over. */
export const owedDamageFolds = [
  alsoFold(rollMade, (world, { id, rollKind }, character) => {
    if (rollKind === 'damage') oweDamage(world, { from: id, character })
  }),
  alsoFold(roundEnded, (world, ending) => {
    if (!fixesIn(world).damageWaits) letGo(world, ending)
  }),
  alsoFold(sceneEnded, letGo),
  alsoFold(storyEnded, letGo),
  alsoFold(daysPassed, (world) => {
    if (!fixesIn(world).damageWaits) letGo(world, {})
  }),
]
