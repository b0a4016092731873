import { defineCommand } from '@shared/ledger/deciding/command-types'
import { amount, id, name, whole } from '@shared/ledger/input/fields'
import { Refusal } from '@shared/ledger/model/refusal'
import { say, title } from '@shared/ledger/wording/telling'
import { characters } from '../characters/characters'
import type { Game } from '../game'
import { gaugeOf, poolOpened } from './pools'

export function definePool(games: readonly Game[]) {
  return defineCommand({
    type: 'pool.define',
    summary: 'Gives a character a counter of the table’s own. `pool.adjust` then takes its name.',
    fields: { character: id, pool: name.pipe(id), start: amount.default(0), max: whole(0).optional() },
    subject: (command) => command.character,
    decide(decision, { character: id, pool, start, max }) {
      const character = decision.world.need(characters, id)
      const taken = character.pools.find((held) => held.name.toLowerCase() === pool.toLowerCase())
      if (taken)
        throw new Refusal(
          'state',
          `${character.name} already has ${gaugeOf(games, character, taken).label}.`,
          'pool',
        )
      if (start < 0) decision.breach(`below:${id}:${pool}`, `${pool} cannot start below 0.`, 'start')
      if (start > (max ?? Infinity))
        decision.breach(`above:${id}:${pool}`, `${pool} cannot start above its maximum of ${max}.`, 'start')
      decision.emit(poolOpened.of(id, { pool, start, own: true, ...(max !== undefined && { max }) }))
    },
    tell: ({ character, pool, start, max }, telling) => ({
      sentence: say`${telling.name(character)} keeps count of ${title(pool)}.`,
      detail: `From ${start}${max === undefined ? '' : `, of ${max}`}`,
    }),
  })
}
