import { defineCommand } from '@shared/ledger/deciding/command-types'
import { amount, id, name, whole } from '@shared/ledger/input/fields'
import { Refusal } from '@shared/ledger/model/refusal'
import { say, title } from '@shared/ledger/wording/telling'
import { characters, type Character } from '../characters/characters'
import { gameNamed, type Game } from '../game'
import { changePool, counterKey, gaugeOf, poolOpened, withCounter } from './pools'

/** The name itself, unless another of her counters bore it before an amendment. */
function freeKey({ pools }: Character, name: string): string {
  const taken = pools.map(counterKey)
  let key = name
  for (let number = 2; taken.includes(key); number++) key = `${name} ${number}`
  return key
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
