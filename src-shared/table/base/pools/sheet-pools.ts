import { clamp } from 'es-toolkit'
import { characters, type Character, type Pool } from '../characters/characters'
import { defineEvent } from '@shared/ledger/model/events'
import type { Decision } from '@shared/ledger/deciding/decision'
import type { PoolRule } from '../game'
import { changePool, poolOpened, poolValue } from './pools'

const isNamesake = ({ own, name }: Pool, pool: string): boolean => own === true && name.toLowerCase() === pool

/** A counter of the table's own becomes the game's pool of that name. */
export const counterAdopted = defineEvent<{ pool: string }>('pool.adopted', 'whole', (world, { pool }, id) =>
  world.update(characters, id, ({ pools }) => ({
    pools: pools.map(({ value, ...held }) =>
      isNamesake({ value, ...held }, pool) ? { name: pool, value, wasCounter: held } : { ...held, value },
    ),
  })),
)

/** A pool that began as a counter is that counter again. */
export const poolClosed = defineEvent<{ pool: string }>('pool.closed', 'whole', (world, { pool }, id) =>
  world.update(characters, id, ({ pools }) => ({
    pools: pools.flatMap((held) => {
      if (held.own || held.name !== pool) return held
      return held.wasCounter ? { ...held.wasCounter, value: held.value } : []
    }),
  })),
)

/** For the pools that only some sheets have. */
function openAndClose(decision: Decision, rules: readonly PoolRule[], before: Character): void {
  const { id, sheet, pools } = decision.world.need(characters, before.id)
  for (const { name: pool, isFor, start } of rules) {
    if (!isFor || isFor(sheet) === isFor(before.sheet)) continue
    if (!isFor(sheet)) decision.emit(poolClosed.of(id, { pool }))
    else if (pools.some((held) => isNamesake(held, pool))) decision.emit(counterAdopted.of(id, { pool }))
    else decision.emit(poolOpened.of(id, { pool, start: start({ ...sheet }) ?? 0 }))
  }
}

/**
 * While a player builds her character, a pool that starts at a rating moves with that rating. She cannot fill it
 * herself, and would otherwise begin play with Willpower 6 and a pool of 0.
 */
function followRatings(decision: Decision, rules: readonly PoolRule[], before: Character): void {
  const edited = decision.world.need(characters, before.id)
  for (const { name: pool, start, max } of rules) {
    const [was, now] = [before, edited].map(({ sheet }) => start({ ...sheet }))
    if (was === undefined || now === undefined || was === now) continue
    const value = poolValue(edited, pool)
    const by = clamp(value + now - was, 0, max?.(edited) ?? Infinity) - value
    changePool(decision, before.id, { pool, by, reason: 'Her rating changed' })
  }
}

function cutToMaximum(decision: Decision, rules: readonly PoolRule[], before: Character): void {
  const edited = decision.world.need(characters, before.id)
  for (const rule of rules.filter(({ isFor }) => isFor?.(edited.sheet) ?? true)) {
    const max = rule.max?.(edited) ?? Infinity
    const over = poolValue(edited, rule.name) - max
    if (over > 0 && max < (rule.max?.(before) ?? Infinity))
      changePool(decision, before.id, { pool: rule.name, by: -over, reason: 'Cut to the new rating' })
  }
}

/** Call it after an edit of her sheet. `before` is the character as the edit found her. */
export function fitPoolsToSheet(decision: Decision, rules: readonly PoolRule[], before: Character): void {
  openAndClose(decision, rules, before)
  if (decision.isFromSeat && before.beingBuilt) followRatings(decision, rules, before)
  cutToMaximum(decision, rules, before)
}
