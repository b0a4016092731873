import { omit } from 'es-toolkit'
import { defineEvent } from '@shared/ledger/model/events'
import { on, type Reaction } from '@shared/ledger/deciding/reactions'
import { Refusal } from '@shared/ledger/model/refusal'
import type { Sum } from '@shared/ledger/model/sum'
import type { Decision } from '@shared/ledger/deciding/decision'
import { figure } from '@shared/ledger/wording/words'
import { UnknownSubject } from '@shared/ledger/model/world'
import { characters, type Character, type Pool } from '../characters/characters'
import { gameNamed, type Game, type PoolRule } from '../game'

const experience: PoolRule = { name: 'xp', label: 'XP', start: (sheet) => sheet.xp as number, experience: {} }

export function poolRules(game: Game): PoolRule[] {
  return [...game.pools, experience]
}

export const poolOpened = defineEvent<{ pool: string; start: number } & Pick<Pool, 'own' | 'max' | 'key'>>(
  'pool.opened',
  'whole',
  (world, { pool, start, ...rest }, id) =>
    world.update(characters, id, ({ pools }) => ({
      pools: [...pools, { name: pool, value: start, ...rest }],
    })),
)

/** Opens a pool at 0, unless she has it. It comes before each change, so that a secret one hides no later one. */
export const poolNeeded = defineEvent<{ pool: string }>('pool.needed', 'whole', (world, { pool }, id) =>
  world.update(characters, id, ({ pools }) =>
    pools.some(({ name }) => name === pool) ? {} : { pools: [...pools, { name: pool, value: 0 }] },
  ),
)

export interface PoolChange {
  pool: string
  by: number
  /** A few words for the pool's history: "Bought a success". */
  reason: string
  /** How `by` was worked out, where it was. */
  terms?: Sum
  /** The id of the cast, spell or working that caused it. */
  source?: string
  /** For XP: it counts as spent, or as a refund of what was spent, rather than as earned. */
  spent?: boolean
  /** For XP: it was awarded, and not adjusted by hand. */
  awarded?: true
  /** It fills the pool, so the players see theirs filled, whatever a secret has taken from the true one. */
  fills?: true
}

export const poolChanged = defineEvent<PoolChange>(
  'pool.changed',
  { shown: 'whole', canLack: ['source'] },
  (world, { pool, by, spent, source }, id) => {
    // An open entry can pay out for something secret, as a story's end refunds a working. The players' fold skips it.
    if (source !== undefined && !world.any(source)) throw new UnknownSubject('subject', source)
    world.update(characters, id, ({ pools, xpSpent }) => ({
      pools: pools.map((held) => (held.name === pool ? { ...held, value: held.value + by } : held)),
      xpSpent: spent && pool === experience.name ? xpSpent - by : xpSpent,
    }))
  },
  { meaning: ({ reason, terms, awarded, fills, ...change }) => change },
)

/** What entries know a counter by, so that they follow it when its name is amended. It begins as the name. */
export function counterKey({ key, name }: Pool): string {
  return key ?? name
}

export function poolValue(character: Character, pool: string): number {
  return character.pools.find((held) => held.name === pool)?.value ?? 0
}

/** Changes a pool. Leaving its range is a rule breach; a change of 0 is no event. */
export function changePool(decision: Decision, character: string, change: PoolChange): void {
  const { name, pools } = decision.world.need(characters, character)
  if (!pools.some((held) => held.name === change.pool)) {
    throw new Refusal('state', `${name} has no pool called “${change.pool}”.`, 'pool')
  }
  if (change.by !== 0) decision.emit(poolChanged.of(character, change))
}

export interface Gauge extends Omit<Pool, 'key' | 'wasCounter'> {
  label: string
  debt: boolean
  /** Below 0, or over its maximum. */
  marked: boolean
}

/** A pool with what the rules say about it. */
export function gaugeOf(games: readonly Game[], character: Character, pool: Pool): Gauge {
  const rule = pool.own
    ? undefined
    : poolRules(gameNamed(games, character.game)).find(({ name }) => name === pool.name)
  const max = pool.max ?? rule?.max?.(character)
  const marked = pool.value < 0 || pool.value > (max ?? Infinity)
  return {
    ...omit(pool, ['key', 'wasCounter']),
    max,
    label: rule?.label ?? pool.name,
    debt: rule?.debt ?? false,
    marked,
  }
}

export function gaugesOf(games: readonly Game[], character: Character): Gauge[] {
  return character.pools.map((pool) => gaugeOf(games, character, pool))
}

/** "Willpower 3 of 5". */
export function gaugeText({ label, value, max }: Gauge): string {
  return `${label} ${figure(value)}${max === undefined ? '' : ` of ${max}`}`
}

export function findGauge(
  games: readonly Game[],
  character: Character | undefined,
  pool: string,
): Gauge | undefined {
  const held = character?.pools.find(({ name }) => name === pool)
  return character && held && gaugeOf(games, character, held)
}

/** A step back toward the legal range is never a breach. */
export function checkPoolRange(games: readonly Game[]): Reaction {
  return on(poolChanged, (decision, { pool, by }, id) => {
    const character = decision.world.need(characters, id)
    const { value, max = Infinity, label } = findGauge(games, character, pool) as Gauge
    // A breach is named by the counter's key, so that one which was allowed stays allowed under a new name.
    const key = counterKey(character.pools.find(({ name }) => name === pool) as Pool)
    if (by < 0 && value < 0) {
      const had = value - by
      const lack = had <= 0 ? `no ${label} left` : `${figure(had)} ${label}, and this takes ${-by}`
      decision.breach(`below:${id}:${key}`, `${character.name} has ${lack}.`, pool)
    }
    if (by > 0 && value > max) {
      decision.breach(`above:${id}:${key}`, `${character.name} can hold no more than ${max} ${label}.`, pool)
    }
  })
}
