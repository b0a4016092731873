import { uniq } from 'es-toolkit'
import type { Decision } from '@shared/ledger/deciding/decision'
import { term, total, type Sum } from '@shared/ledger/model/sum'
import { counted } from '@shared/ledger/wording/words'
import { characters } from '@shared/table/base/characters/characters'
import { changePool } from '@shared/table/base/pools/pools'
import { currentFight, initiativeChanged, initiativeOf } from '@shared/table/features/fights/fights'
import { useBegun } from '../charms/lasting'
import { billFor, type Purchase } from './bill'
import { motePools } from './exalts'
import { motesHeld, type MoteUser } from './mote-pools'

const forCrashingHerself = 5

function checkMotes(decision: Decision, payer: MoteUser, cost: number, purchase: Purchase): void {
  const held = motesHeld(payer)
  if (cost <= held) return
  // Sharing its name with the pool's own breach replaces that message, which would mention only one of her pools.
  decision.breach(
    `below:${payer.id}:${purchase.spendFrom ?? 'peripheral'}`,
    `${payer.name} has ${held === 0 ? 'no motes' : counted(held, 'mote')}, and this takes ${cost}.`,
    purchase.using?.length ? 'using' : 'excellency',
  )
}

function spend(decision: Decision, character: string, pool: string, costs: Sum): void {
  if (costs.length === 0) return
  const terms = costs.map(([label, cost, source]) => term(label, -cost, source))
  // An item may be secret, so only the terms name it.
  const reason = uniq(costs.map(([label, , source]) => (source ? 'Charms' : label))).join(' and ')
  changePool(decision, character, { pool, by: total(terms), reason, terms })
}

function spendInitiative(decision: Decision, { id, name }: MoteUser, cost: number): void {
  if (cost === 0) return
  const fight = currentFight(decision.world)
  const held = fight && initiativeOf(fight, id)
  if (!fight || held === undefined)
    return decision.breach(
      `no-initiative:${id}`,
      `${name} is in no fight, and so has no Initiative to spend.`,
      'using',
    )
  const by = -cost - (held > 0 && held <= cost ? forCrashingHerself : 0)
  decision.emit(initiativeChanged.of(id, { fight: fight.id, by, price: cost }))
}

/** Pays for motes and Charms, raises anima, and puts the lasting Charms in use. Call it once for her in an entry. */
export function pay(decision: Decision, character: string, purchase: Purchase): void {
  const payer: MoteUser = decision.world.need(characters, character)
  const bill = billFor(decision.world, payer, purchase)
  checkMotes(decision, payer, total(bill.motes), purchase)
  for (const pool of motePools) spend(decision, character, pool, bill.from[pool])
  spend(decision, character, 'willpower', bill.willpower)
  if (bill.anima > 0)
    changePool(decision, character, { pool: 'anima', by: bill.anima, reason: 'Peripheral motes' })
  spendInitiative(decision, payer, total(bill.initiative))
  for (const commitment of bill.commitments) decision.emit(useBegun.of(character, commitment))
}
