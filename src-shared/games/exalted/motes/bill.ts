import { clamp, partition, sumBy } from 'es-toolkit'
import { ifAny, sum, term, total, type Sum, type Term } from '@shared/ledger/model/sum'
import type { World } from '@shared/ledger/model/world'
import { poolValue } from '@shared/table/base/pools/pools'
import type { Item } from '@shared/table/features/items/items'
import { lasts } from '../charms/lasting'
import { listedItems } from '../charms/listed'
import { hasMotes, mostAnima, type MotePool } from './exalts'
import type { Commitment, MoteUser } from './mote-pools'

/** What one entry pays for. */
export interface Purchase {
  /** Motes beside those of the Charms, each with what it buys. */
  motes?: Sum
  using?: readonly string[]
  spendFrom?: MotePool
}

export interface Bill {
  motes: Sum
  /** The same motes, by the pool that pays them. */
  from: Record<MotePool, Sum>
  willpower: Sum
  initiative: Sum
  /** How far her anima rises. */
  anima: number
  /** One for each Charm that will then be in use. */
  commitments: Commitment[]
}

const motesPerAnima = 5

function costOf(charms: Item[], part: 'motes' | 'willpower' | 'initiative'): Sum {
  return sum(...charms.map(({ id, fields: { name, cost } }) => ifAny(name, cost?.[part] ?? 0, id)))
}

/** Takes each cost in turn from `first`, and then from the other pool. What neither holds is owed by `first`. */
function shareOut(payer: MoteUser, motes: Sum, first: MotePool): Bill['from'] {
  const second = first === 'personal' ? 'peripheral' : 'personal'
  const from: Record<MotePool, Term[]> = { personal: [], peripheral: [] }
  const left = (pool: MotePool): number => Math.max(0, poolValue(payer, pool) - total(from[pool]))
  for (const [label, cost, source] of motes) {
    const overflow = clamp(cost - left(first), 0, left(second))
    if (cost > overflow) from[first].push(term(label, cost - overflow, source))
    if (overflow > 0) from[second].push(term(label, overflow, source))
  }
  return from
}

export function billFor(world: World, payer: MoteUser, purchase: Purchase): Bill {
  const { using, spendFrom = 'peripheral' } = purchase
  const charms = listedItems(world, payer.id, using).filter(({ inUse }) => !inUse)
  const [lasting, instant] = partition(charms, lasts)
  const own = sum(...(purchase.motes ?? []).map(([label, cost]) => ifAny(label, cost)))
  const motes = [...costOf(lasting, 'motes'), ...own, ...costOf(instant, 'motes')]
  const from = shareOut(payer, hasMotes(payer.sheet) ? motes : [], spendFrom)
  const muted = sumBy(charms, ({ fields }) => (fields.mute ? (fields.cost?.motes ?? 0) : 0))
  const flare = Math.floor((total(from.peripheral) - muted) / motesPerAnima)
  const paidFor = (item: string, pool: MotePool): number =>
    total(from[pool].filter(([, , source]) => source === item))
  return {
    motes,
    from,
    willpower: costOf(charms, 'willpower'),
    initiative: costOf(charms, 'initiative'),
    anima: Math.max(0, Math.min(flare, mostAnima - poolValue(payer, 'anima'))),
    commitments: lasting
      .filter(({ character, fields, removed }) => character === payer.id && fields.active && !removed)
      .map(({ id }) => ({
        item: id,
        personal: paidFor(id, 'personal'),
        peripheral: paidFor(id, 'peripheral'),
      })),
  }
}
