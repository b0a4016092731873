import { compact, sumBy } from 'es-toolkit'
import type { Telling } from '@shared/ledger/wording/telling'
import { counted } from '@shared/ledger/wording/words'
import { poolChanged } from '@shared/table/base/pools/pools'
import { initiativeChanged } from '@shared/table/features/fights/fights'
import { useEnded } from '../charms/lasting'
import { motePools } from './exalts'

/** "Paid 6 motes: Excellency 2, Low Tide Cut 4". The line's own figures give the pools and the anima. */
function describePaid(telling: Telling): string[] {
  const payments = telling
    .every(poolChanged)
    .filter(({ data }) => data.terms && motePools.some((pool) => pool === data.pool))
  const byPayer = Map.groupBy(payments, ({ character }) => character)
  return [...byPayer].map(([payer, events]) => {
    const terms = events.flatMap(({ data }) => data.terms ?? [])
    const parts = [...Map.groupBy(terms, ([label]) => label)].map(
      ([label, same]) => `${label} ${sumBy(same, ([, cost]) => -cost)}`,
    )
    const motes = counted(
      sumBy(events, ({ data }) => -data.by),
      'mote',
    )
    return compact([
      byPayer.size > 1 && telling.label(payer),
      `${byPayer.size > 1 ? 'paid' : 'Paid'} ${motes}: ${parts.join(', ')}`,
    ]).join(' ')
  })
}

function describeInitiativePaid(telling: Telling): string[] {
  return telling.every(initiativeChanged).flatMap(({ data: { by, price } }) => {
    if (price === undefined) return []
    return `Paid ${price} Initiative${-by > price ? `, and ${-by - price} more for the Crash` : ''}`
  })
}

/** An entry that only pays, or only ends a Charm, says so in its sentence. */
export function moteAsides(telling: Telling): string[] {
  const isOnlyPaying = telling.events.every(
    ({ type }) => type === poolChanged.type || /^item\.use-/.test(type),
  )
  if (isOnlyPaying) return []
  return [
    ...describePaid(telling),
    ...describeInitiativePaid(telling),
    ...telling.every(useEnded).map(({ data }) => `${telling.label(data.item)} ends`),
  ]
}
