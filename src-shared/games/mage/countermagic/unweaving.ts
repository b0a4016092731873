import { defineCommand } from '@shared/ledger/deciding/command-types'
import { id } from '@shared/ledger/input/fields'
import { say, soFar } from '@shared/ledger/wording/telling'
import { counted } from '@shared/ledger/wording/words'
import { failedRoll } from '@shared/table/base/rolls/own-outcome'
import { changePool } from '@shared/table/base/pools/pools'
import { effectChanged, effectUnravelled } from '../casting/cast-events'
import { casts } from '../casting/casts'
import { checkSpheres, spheresToUnweave } from '../casting/requirements'
import { effectAfter } from '../effects/effects'
import { mages } from '../sheet'
import { counterFields, counterRolls, mayAnswerCast, rollCounter, takeParadox } from './counter-roll'

export const unweaveEffect = defineCommand({
  type: 'effect.unweave',
  summary: 'One roll of an extended attempt to undo a running effect.',
  fields: { cast: id, ...counterFields },
  subject: (command) => command.cast,
  involves: (command) => [command.character],
  players: { hear: 'whole', outline: 'sentence', maySend: mayAnswerCast, actor: 'character' },
  decide(decision, command) {
    const cast = decision.world.need(casts, command.cast)
    const mage = mages.need(decision.world, command.character)
    effectAfter(cast, { type: 'unweave', successes: 0, botch: false })
    checkSpheres(decision, mage, spheresToUnweave(cast), 'unweaving this', 'character')
    if (!cast.matched)
      changePool(decision, mage.id, {
        pool: 'quintessence',
        by: -cast.quintessence,
        reason: 'Matched an effect’s Quintessence',
      })
    const { successes, botch } = rollCounter(decision, command, counterRolls['effect.unweave'])
    const { value: to, context } = effectAfter(cast, { type: 'unweave', successes, botch })
    decision.emit(effectUnravelled.of(mage.id, { cast: cast.id, by: context.unravelled - cast.unravelled }))
    if (to !== cast.lasting) decision.emit(effectChanged.of(cast.character, { cast: cast.id, to }))
    takeParadox(decision, command)
  },
  tell({ cast: id, character }, telling) {
    const cast = telling.asLeft(casts, id)
    const done = cast?.lasting === 'unwoven'
    const sentence = say`${telling.name(character)} ${done ? 'unweaves' : 'picks at'} ${telling.title(id)}.`
    if (!cast) return { sentence }
    if (done) return { sentence, outcome: { text: 'Unwoven', result: 'succeeded' } }
    const lost = -(telling.first(effectUnravelled)?.data.by ?? 0)
    return {
      sentence,
      detail:
        lost > 0
          ? `The ${counted(lost, 'success', 'successes')} so far ${lost === 1 ? 'is' : 'are'} lost`
          : undefined,
      outcome: failedRoll(telling) ?? soFar(cast.unravelled, cast.successes),
    }
  },
})
