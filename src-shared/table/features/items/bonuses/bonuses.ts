import { compact, difference, maxBy, sumBy, uniq } from 'es-toolkit'
import type { Judge } from '@shared/ledger/deciding/decision'
import { term, type Sum } from '@shared/ledger/model/sum'
import type { World } from '@shared/ledger/model/world'
import type { Character } from '@shared/table/base/characters/characters'
import type { Usable } from '@shared/table/base/rolls/roll-rules'
import type { TraitSheet } from '@shared/table/base/traits/trait-fields'
import { traitKey } from '@shared/table/base/traits/traits'
import type { Bonus } from '../item-fields'
import { checkUsable, isHiddenEnemys, items, itemsOf, needItem, type Item } from '../items'
import { targetOf, type BonusTarget } from './targets'
import { grantsFor } from './grants'

/** Something that gives a character bonuses. */
interface Source {
  id: string
  name: string
  bonuses: readonly Bonus[]
  /** None of them counts unless the roll lists it, as with a Charm that has yet to be paid for. */
  mustBeListed: boolean
}

type Armour = Item<{ soak: number }>

const isWorn = (item: Item): item is Armour => item.fields.kind === 'armour' && item.fields.active

/** Of her active armours, the one with the most soak, and the first of those in a tie. */
export function armourOf(world: World, character: string): Item | undefined {
  return maxBy(itemsOf(world, character).filter(isWorn), ({ figures }) => figures.soak)
}

export function isOutmatched(world: World, item: Item): boolean {
  return isWorn(item) && !!item.character && !item.removed && armourOf(world, item.character)?.id !== item.id
}

function sourceOf({ id, fields: { name, bonuses, cost, duration = 'instant' }, inUse }: Item): Source {
  const hasCost = Object.values(cost ?? {}).some((part) => part > 0)
  return { id, name, bonuses, mustBeListed: (hasCost || duration !== 'instant') && !inUse }
}

/**
 * All that gives her bonuses. A listed item that is inactive or another's counts too, since the roll then stands only if
 * the Storyteller allows it. A hidden enemy's does not, or a seat could learn its numbers from a refusal.
 */
function sourcesOf(world: World, character: string, using: readonly string[]): Source[] {
  const hers = itemsOf(world, character).filter(({ fields }) => fields.active)
  const borrowed = using
    .flatMap((id) => world.find(items, id) ?? [])
    .filter((item) => item.character === character || !isHiddenEnemys(world, item))
  const held = uniq([...hers, ...borrowed]).filter((item) => !isOutmatched(world, item))
  return [
    ...held.map(sourceOf),
    ...grantsFor(world, character).map((grant) => ({ ...grant, mustBeListed: false })),
  ]
}

/** What is being added up. */
export interface Bearing {
  on?: readonly BonusTarget[]
  /** The usual names of the traits that a pool names. */
  traits?: readonly string[]
  /** The items that the roll lists. */
  using?: readonly string[]
}

type Owner = Character<Partial<TraitSheet>>

function termsOf(world: World, owner: Owner, bearing: Bearing, part: 'by' | 'difficulty'): Sum {
  const { on = [], traits = [], using = [] } = bearing
  // A map, because a plain object would answer to a trait called Constructor.
  const ownNames = new Map(Object.entries(owner.sheet.names ?? {}))
  const named = traits.flatMap((trait) => [trait, ownNames.get(traitKey(trait)) ?? trait]).map(traitKey)
  const bears = (bonus: Bonus): boolean => {
    const target = targetOf(bonus.on)
    return target ? on.includes(target) : named.includes(traitKey(bonus.on))
  }
  return sourcesOf(world, owner.id, using).flatMap(({ id, name, bonuses, mustBeListed }) => {
    const counted = bonuses.filter((bonus) => using.includes(id) || !(mustBeListed || bonus.when))
    const value = sumBy(counted.filter(bears), (bonus) => bonus[part] ?? 0)
    return value === 0 ? [] : [term(name, value, id)]
  })
}

/** The dice or points that her bonuses add, one named term for each source. */
export function bonusTerms(world: World, owner: Owner, bearing: Bearing): Sum {
  return termsOf(world, owner, bearing, 'by')
}

/** What her bonuses add to a difficulty. */
export function difficultyTerms(world: World, owner: Owner, bearing: Bearing): Sum {
  return termsOf(world, owner, bearing, 'difficulty')
}

/** Her items that would change a sum if the roll listed them. `termsWith` works that sum out. */
export function usableIn(world: World, character: string, termsWith: (using: string[]) => Sum): Usable[] {
  const shareOf = (id: string, using: string[]): string =>
    JSON.stringify(termsWith(using).filter(([, , source]) => source === id))
  return sourcesOf(world, character, [])
    .filter(({ bonuses, mustBeListed }) => mustBeListed || bonuses.some(({ when }) => when))
    .filter(({ id }) => shareOf(id, [id]) !== shareOf(id, []))
    .map(({ id, name, bonuses }) => ({
      id,
      name,
      when: uniq(compact(bonuses.map(({ when }) => when))).join(', ') || undefined,
    }))
}

/** Those of `using` that she still has, and can list in a roll. */
export function stillUsable(world: World, character: string, using: readonly string[]): string[] {
  const hers = [
    ...itemsOf(world, character).filter(({ fields }) => fields.active),
    ...grantsFor(world, character),
  ]
  return using.filter((listed) => hers.some(({ id }) => id === listed))
}

/**
 * A state refusal for a listed item that does not exist, and a rule breach for one that she cannot use. A stored roll
 * whose item has since been undone stands, without its bonuses.
 */
export function checkUsing(
  judge: Judge,
  world: World,
  user: Character | undefined,
  using: readonly string[] = [],
): void {
  const granted = user ? grantsFor(world, user.id).map(({ id }) => id) : []
  const listed = judge.isNewInput === false ? using.filter((id) => world.any(id)) : using
  for (const id of difference(listed, granted))
    checkUsable(judge, world, needItem(world, id, 'using'), user, { field: 'using' })
}
