import { defineCommand } from '@shared/ledger/deciding/command-types'
import { amount, id, name, whole } from '@shared/ledger/input/fields'
import { Refusal } from '@shared/ledger/model/refusal'
import { say, title } from '@shared/ledger/wording/telling'
import { characters, type Character } from '../characters/characters'
import { gameNamed, type Game } from '../game'
import { changePool, counterKey, findGauge, gaugeOf, poolNeeded, poolOpened, poolRules } from './pools'
import { experiencePools } from './experience-pools'

/** The name itself, unless another of her counters bore it before an amendment. */
function freeKey({ pools }: Character, name: string): string {
  const taken = pools.map(counterKey)
  let key = name
  for (let number = 2; taken.includes(key); number++) key = `${name} ${number}`
  return key
}

/** Before the third revision, a command knew a counter by its name alone, so that name is its key. */
function withCounter(old: { pool: string }): object {
  return { counter: old.pool, ...old }
}

export function definePool(games: readonly Game[]) {
  return defineCommand({
    type: 'pool.define',
    summary: 'Gives a character a counter of the table’s own. `pool.adjust` then takes its name.',
    fields: {
      character: id,
      pool: name.pipe(id),
      start: amount.default(0),
      max: whole(0).optional(),
      counter: name
        .optional()
        .describe('Recorded by the app: what later entries know it by, if its name is amended.'),
    },
    meant: { counter: () => null },
    upcasters: { 3: withCounter },
    subject: (command) => command.character,
    players: { hear: 'whole', outline: 'nothing', maySend: false },
    decide(decision, command) {
      const { character: id, pool, start, max } = command
      const character = decision.world.need(characters, id)
      const taken = character.pools.find((held) => held.name.toLowerCase() === pool.toLowerCase())
      const rule = gameNamed(games, character.game).pools.find(({ name }) => name === taken?.name)
      // A correction has given her the game's pool of this name, so that pool takes the counter's place.
      if (taken && rule?.isFor?.(character.sheet) && !decision.isNewInput)
        return changePool(decision, id, { pool: taken.name, by: start - taken.value, reason: 'Started with' })
      if (taken)
        throw new Refusal(
          'state',
          `${character.name} already has ${gaugeOf(games, character, taken).label}.`,
          'pool',
        )
      const key = decision.meant(command, 'counter', () => freeKey(character, pool))
      if (start < 0) decision.breach(`below:${id}:${key}`, `${pool} cannot start below 0.`, 'start')
      if (start > (max ?? Infinity))
        decision.breach(`above:${id}:${key}`, `${pool} cannot start above its maximum of ${max}.`, 'start')
      decision.emit(
        poolOpened.of(id, {
          pool,
          start,
          own: true,
          ...(key !== pool && { key }),
          ...(max !== undefined && { max }),
        }),
      )
    },
    tell: ({ character, pool, start, max }, telling) => ({
      sentence: say`${telling.name(character)} keeps count of ${title(pool)}.`,
      detail: `From ${start}${max === undefined ? '' : `, of ${max}`}`,
    }),
  })
}

/** The present name of the pool that an adjustment meant. */
function poolMeant(
  character: Character | undefined,
  { pool, counter }: { pool: string; counter?: string },
): string {
  // A counter may since have become one of the game's pools.
  const adopted = character?.pools.find(
    ({ own, name, wasCounter }) => !own && (wasCounter?.name === pool || name === counter?.toLowerCase()),
  )
  if (adopted) return adopted.name
  const keyed = character?.pools.filter((held) => held.own && counterKey(held) === counter) ?? []
  return keyed.some(({ name }) => name === pool) ? pool : (keyed[0]?.name ?? pool)
}

export function adjustPool(games: readonly Game[]) {
  return defineCommand({
    type: 'pool.adjust',
    summary: 'Changes a pool by hand.',
    fields: {
      character: id,
      pool: name,
      by: amount,
      counter: name.optional().describe('Recorded by the app: which of the table’s own counters `pool` was.'),
    },
    meant: { counter: ({ character, pool }) => [character, pool] },
    upcasters: {
      3: (old: { pool: string }) =>
        games.flatMap(poolRules).some(({ name }) => name === old.pool) ? old : withCounter(old),
    },
    subject: (command) => command.character,
    players: {
      // A secret counter is recognised by its name, and the command may hold one that has since been amended.
      hear(command, { storyteller, players }) {
        const pool = poolMeant(storyteller.find(characters, command.character), command)
        const isKnown = findGauge(games, players.find(characters, command.character), pool) !== undefined
        return isKnown || pool === command.pool ? command : undefined
      },
      outline: 'nothing',
      maySend(seat, { character, pool, by }) {
        seat.own(character)
        // Paying off a debt, or spending XP on nothing, is the Storyteller's to do.
        const gauge = findGauge(games, seat.see(characters, character), pool)
        seat.only(
          !experiencePools(games).some(({ name }) => name === pool) && !gauge?.debt,
          `Only the Storyteller adjusts ${gauge?.label ?? 'XP'}.`,
          'pool',
        )
        seat.only(by < 0, 'A player can spend from a pool. Only the Storyteller adds to one.', 'by')
      },
    },
    decide(decision, command) {
      const character = decision.world.need(characters, command.character)
      const named = character.pools.find(({ name, own }) => own && name === command.pool)
      const counter = decision.meant(command, 'counter', () => named && counterKey(named))
      const pool = poolMeant(character, { pool: command.pool, counter })
      if (gameNamed(games, character.game).pools.some((rule) => rule.name === pool && rule.experience))
        decision.emit(poolNeeded.of(character.id, { pool }))
      changePool(decision, character.id, { pool, by: command.by, reason: 'By hand' })
    },
    tell(command, telling) {
      const { character, by } = command
      const pool = poolMeant(telling.after.find(characters, character), command)
      // XP that is taken away by hand comes off what was earned. Only `xp.spend` spends it.
      if (pool === 'xp' && by < 0)
        return { sentence: say`${telling.name(character)} has earned ${-by} fewer XP.` }
      const isDebt = findGauge(games, telling.after.find(characters, character), pool)?.debt
      const [gains, loses] = isDebt ? ['takes', 'sheds'] : ['gains', 'spends']
      const label = games.flatMap(poolRules).find(({ name }) => name === pool)?.label ?? pool
      return {
        sentence: say`${telling.name(character)} ${by < 0 ? loses : gains} ${Math.abs(by)} ${label}.`,
      }
    },
  })
}
