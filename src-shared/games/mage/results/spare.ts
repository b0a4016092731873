import { defineCommand } from '@shared/ledger/deciding/command-types'
import { count, id } from '@shared/ledger/input/fields'
import { Refusal } from '@shared/ledger/model/refusal'
import { counted } from '@shared/ledger/wording/words'
import { reviseWounds } from './wounds'
import { spareSpent } from '../casting/cast-events'
import { tellSpend } from '../casting/cast-lines'
import { casts, checkMove } from '../casting/casts'
import { takeHold } from '../effects/effects'
import { spareOf } from './results'
import { ownsWholeCast } from '../concert/senders'

export const spendSpare = defineCommand({
  type: 'cast.spend',
  summary: 'Puts a cast’s spare successes into potency, duration or subtlety.',
  fields: { cast: id, potency: count, duration: count, subtlety: count },
  check({ potency, duration, subtlety }) {
    if (potency + duration + subtlety === 0)
      throw new Refusal('input', 'Put at least one success somewhere.', 'potency')
  },
  subject: (command) => command.cast,
  players: { hear: 'whole', outline: 'nothing', maySend: ownsWholeCast },
  decide(decision, { cast: id, potency, duration, subtlety }) {
    const cast = decision.world.need(casts, id)
    checkMove(cast, 'spend')
    const [wanted, spare] = [potency + duration + subtlety, spareOf(cast)]
    if (wanted > spare)
      decision.breach(
        'spare',
        `“${cast.effect}” has ${counted(spare, 'success', 'successes')} to spare, and this takes ${wanted}.`,
        'potency',
      )
    if (duration > 0 && cast.damageKind)
      decision.breach('instant', 'Direct damage is instant, so it takes no duration.', 'duration')
    if (duration > 0 && cast.heals)
      decision.breach('instant', 'Healing is instant, so it takes no duration.', 'duration')
    decision.emit(spareSpent.of(cast.character, { cast: id, potency, duration, subtlety }))
    takeHold(decision, id)
    reviseWounds(decision, id)
  },
  tell: tellSpend,
})
