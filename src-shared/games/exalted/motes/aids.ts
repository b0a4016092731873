import { compact } from 'es-toolkit'
import { total } from '@shared/ledger/model/sum'
import type { World } from '@shared/ledger/model/world'
import { counted } from '@shared/ledger/wording/words'
import { poolValue } from '@shared/table/base/pools/pools'
import type { Usable } from '@shared/table/base/rolls/roll-rules'
import { sameTrait } from '@shared/table/base/traits/traits'
import { items, itemsOf, type Item } from '@shared/table/features/items/items'
import { writeCost } from '../charms/cost'
import { lasts } from '../charms/lasting'
import { billFor, type Bill, type Purchase } from './bill'
import { hasMotes, motePools } from './exalts'
import { motesHeld, type MoteUser } from './mote-pools'

/** What a form shows of an Excellency, and of all that the roll pays. */
export interface MoteForecast {
  /** The most that the Excellency adds. It is absent where there is no limit. */
  most?: number
  /** "7 peripheral motes, 1 Willpower; anima rises to 2". It is absent where nothing is paid. */
  pays?: string
  caution?: string
}

declare module '@shared/table/base/rolls/roll-rules' {
  interface Usable {
    motes?: MoteForecast
  }
}

function describeBill(payer: MoteUser, { motes, from, willpower, initiative, anima }: Bill): string {
  const held = motesHeld(payer)
  if (total(motes) > held) return `${counted(total(motes), 'mote')}, and ${payer.name} has only ${held}`
  const costs = compact([
    ...motePools.map((pool) => total(from[pool]) && counted(total(from[pool]), `${pool} mote`)),
    total(willpower) && `${total(willpower)} Willpower`,
    total(initiative) && `${total(initiative)} Initiative`,
  ])
  return costs.join(', ') + (anima > 0 ? `; anima rises to ${poolValue(payer, 'anima') + anima}` : '')
}

/** Her Excellency as a form offers it, if she has one. `purchase` is all that the form would pay for as it stands. */
export function excellencyAid(
  world: World,
  user: MoteUser,
  purchase: Purchase,
  most: number,
  caution?: string,
): Usable[] {
  if (!hasMotes(user.sheet)) return []
  const pays = describeBill(user, billFor(world, user, purchase)) || undefined
  const motes = { most: Number.isFinite(most) ? most : undefined, pays, caution }
  return [{ id: '', name: 'Excellency', isNoItem: true, motes }]
}

/** Whether a roll of these traits may want an item whose bonuses add nothing to its dice. */
function suits(item: Item, traits: readonly string[], isDamage: boolean): boolean {
  const { active, tricks, cost, bonuses, kind, ability } = item.fields
  // A Craft Charm suits a roll of "Craft (Glass)" too.
  const names = traits.flatMap((trait) => [trait, trait.replace(/\(.*/, '')])
  const isOfRoll = !ability || traits.length === 0 || names.some((name) => sameTrait(name, ability))
  if (!active || (kind === 'charm' && !isOfRoll)) return false
  // What such a Charm does is left to the table, but the roll can still pay for it.
  const isPlainCharm = kind === 'charm' && cost !== undefined && bonuses.length === 0 && !lasts(item)
  return tricks !== undefined || (isPlainCharm && !isDamage)
}

/** `bearing`, and her other Charms that suit the roll, each with what listing it would cost. */
export function withCharms(
  world: World,
  user: MoteUser,
  bearing: Usable[],
  traits: readonly string[],
  isDamage = false,
): Usable[] {
  const others = itemsOf(world, user.id)
    .filter((item) => !bearing.some(({ id }) => id === item.id) && suits(item, traits, isDamage))
    .map(({ id, fields }): Usable => ({ id, name: fields.name }))
  return [...bearing, ...others].map((usable) => {
    const item = world.find(items, usable.id)
    const cost = item?.inUse ? '' : writeCost(item?.fields.cost)
    return cost ? { ...usable, cost } : usable
  })
}
