import { defineCommand } from '@shared/ledger/deciding/command-types'
import { id, whole } from '@shared/ledger/input/fields'
import { say } from '@shared/ledger/wording/telling'
import { changePool, poolValue } from '@shared/table/base/pools/pools'
import { antiMagickChanged } from '../casting/cast-events'
import { checkSpheres } from '../casting/requirements'
import { mages } from '../sheet'
import { counterFields, counterRolls, mayCounter, rollCounter, takeParadox } from './counter-roll'

export const rollAntiMagick = defineCommand({
  type: 'antimagick.roll',
  summary: 'Rolls Prime to make a foe’s next casting roll harder, at 1 Quintessence a success.',
  fields: {
    ...counterFields,
    foe: id,
    quintessence: whole(0).optional().describe('The most to pay; else as much as the mage holds.'),
  },
  subject: (command) => command.character,
  involves: (command) => [command.foe],
  players: { hear: 'whole', outline: 'sentence', maySend: mayCounter },
  decide(decision, command) {
    const mage = mages.need(decision.world, command.character)
    const foe = mages.need(decision.world, command.foe)
    checkSpheres(decision, mage, { prime: 1 }, 'anti-magick', 'character')
    const holds = Math.max(0, poolValue(mage, 'quintessence'))
    const offered = command.quintessence ?? holds
    if (offered > holds || holds === 0)
      decision.breach(
        `below:${mage.id}:quintessence`,
        `${mage.name} has ${holds || 'no'} Quintessence, and each success takes 1.`,
        'quintessence',
      )
    const { successes } = rollCounter(decision, command, counterRolls['antimagick.roll'])
    const paid = Math.min(successes, offered)
    changePool(decision, mage.id, { pool: 'quintessence', by: -paid, reason: 'Anti-magick' })
    if (paid > 0) decision.emit(antiMagickChanged.of(foe.id, { by: paid }))
    takeParadox(decision, command)
  },
  tell({ character, foe }, telling) {
    const by = telling.first(antiMagickChanged)?.data.by
    const verb = by || telling.events.length === 0 ? 'hardens' : 'tries to harden'
    const sentence = say`${telling.name(character)} ${verb} reality against ${telling.name(foe)}.`
    if (telling.events.length === 0) return { sentence }
    if (!by) return { sentence, outcome: { text: 'No effect', result: 'failed' } }
    return {
      sentence,
      detail: 'On the next casting roll',
      outcome: { text: `+${by} difficulty`, result: 'succeeded' },
    }
  },
})
