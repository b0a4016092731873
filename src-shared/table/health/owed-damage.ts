import { limits } from '@shared/ledger/input/limits'
import { defineSingleton, type WritableWorld } from '@shared/ledger/model/world'

interface Blow {
  /** The id of the cast or damage roll. */
  from: string
  /** Whose round it waits on. */
  character: string
}

/** The damage of this round that has been neither applied nor dismissed. Folds keep it, so it adds no event to any entry. */
export const owedDamage = defineSingleton<{ blows: readonly Blow[] }>('owed damage', { blows: [] })

/** The first rules revision that had health tracks for damage to land on. */
const firstRevision = 2

export function oweDamage(world: WritableWorld, blow: Blow): void {
  if (world.revision < firstRevision) return
  owedDamage.update(world, ({ blows }) => ({
    blows: [...blows.filter(({ from }) => from !== blow.from), blow].slice(-limits.listItems),
  }))
}

/** Takes blows off the list: all of them, unless `isSettled` chooses. */
export function settleDamage(world: WritableWorld, isSettled: (blow: Blow) => boolean = () => true): void {
  if (owedDamage.get(world).blows.some(isSettled))
    owedDamage.update(world, ({ blows }) => ({ blows: blows.filter((blow) => !isSettled(blow)) }))
}
