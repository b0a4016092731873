import type { Decision } from '@shared/ledger/deciding/decision'
import { Refusal } from '@shared/ledger/model/refusal'
import { term } from '@shared/ledger/model/sum'
import type { World } from '@shared/ledger/model/world'
import { changePool, poolValue } from '@shared/table/base/pools/pools'
import type { AddedOptions, PlannedRoll } from '@shared/table/base/rolls/roll-rules'
import { items, itemsOf, needItem, type Item } from '@shared/table/features/items/items'
import { changeStore } from '@shared/table/features/items/stores/stores'
import { magicRoll } from '../dice/pools'
import { wonders, type WonderFigures } from './wonders'
import type { Mage } from '../sheet'
import type { Cast, Intent } from '../casting/cast'

export function needWonder(world: World, id: string): Item<WonderFigures> {
  const item = needItem(world, id, 'wonder')
  if (wonders.is(item)) return item
  throw new Refusal('state', `“${item.fields.name}” is not a Wonder.`, 'wonder')
}

export function wonderInCast(world: World, id?: string): Pick<Intent, 'wonder'> {
  if (id === undefined) return {}
  const { fields, figures } = needWonder(world, id)
  return { wonder: { id, arete: [term(`Arete of ${fields.name}`, figures.arete, id)] } }
}

/** Only the leader rolls for a Wonder. Her equals bring their own Arete. */
export function wonderOf(cast: Cast, mage: Mage): Cast['wonder'] {
  return mage.id === cast.character ? cast.wonder : undefined
}

/** The Quintessence that her rolls for this cast can draw on. */
export function quintessenceFor(world: World, cast: Cast, mage: Mage): number {
  const wonder = wonderOf(cast, mage)
  return wonder ? (world.find(items, wonder.id)?.holds ?? 0) : poolValue(mage, 'quintessence')
}

export function spendQuintessence(decision: Decision, cast: Cast, mage: Mage, points: number): void {
  const wonder = wonderOf(cast, mage)
  const change = { by: -points, reason: 'Eased a roll' }
  if (wonder) changeStore(decision, { item: wonder.id, ...change }, 'quintessence')
  else changePool(decision, mage.id, { pool: 'quintessence', ...change, source: cast.id })
}

/** One roll for a cast, as the features see it. What the cast lists counts for as long as she has it, and it is active. */
export function castingRoll(world: World, cast: Cast, mage: Mage, roll: AddedOptions): PlannedRoll {
  const { using: listed } = cast
  if (!listed) return magicRoll('casting', mage, roll)
  const kept = itemsOf(world, mage.id).filter(({ id, fields }) => fields.active && listed.includes(id))
  return magicRoll('casting', mage, { ...roll, using: [...kept.map(({ id }) => id), ...(roll.using ?? [])] })
}
