import { defineCommand } from '@shared/ledger/deciding/command-types'
import { count, id, name } from '@shared/ledger/input/fields'
import type { Decision } from '@shared/ledger/deciding/decision'
import { say } from '@shared/ledger/wording/telling'
import { reviseWounds } from '../results/wounds'
import { meantTarget, targetIdField, type NamedTarget } from './named-targets'
import { castResisted } from '../casting/cast-events'
import { tellResist } from '../casting/cast-lines'
import { casts, checkMove, move } from '../casting/casts'
import type { Cast } from '../casting/cast'
import { changeEffect, endIfUnwoven } from '../effects/effects'
import { successesAgainst } from '../results/results'
import {
  checkResistance,
  resistanceFields,
  resistingSuccesses,
  resistsForHerself,
  toldSuccesses,
} from './resisting-roll'

/** Once every target has resisted by name, what the weakest of them took off comes off the whole cast. */
function sharedLoss(cast: Cast, target: string, by: number): number {
  const others = cast.against.filter((one) => one.target !== target).map((one) => one.by)
  if (cast.targets === 0 || others.length + 1 < cast.targets) return 0
  return Math.min(cast.successes - successesAgainst(cast, target) + by, ...others)
}

/** Resistance, dodges and countermagic all come off here. None causes a botch or changes Paradox. */
export function resist(
  decision: Decision,
  cast: Cast,
  successes: number,
  { target, targetId }: NamedTarget,
): void {
  const by = Math.min(successes, successesAgainst(cast, target))
  const lost = target === undefined ? by : sharedLoss(cast, target, by)
  const { value: status } = move(cast, { type: 'resist', successes: lost })
  decision.emit(
    castResisted.of(cast.character, {
      cast: cast.id,
      status,
      lost,
      ...(target !== undefined && { target, by }),
      ...(targetId !== undefined && { targetId }),
    }),
  )
  if (status === 'resisted' && cast.lasting === 'running') changeEffect(decision, cast, 'drop')
  endIfUnwoven(decision, cast.id)
  reviseWounds(decision, cast.id)
}

export const resistCast = defineCommand({
  type: 'cast.resist',
  summary: 'Takes resistance or a dodge off a cast’s successes.',
  fields: {
    cast: id,
    successes: count,
    target: name.optional().describe('One target, by name; else all.'),
    targetId: targetIdField,
    ...resistanceFields,
  },
  check: checkResistance,
  meant: { targetId: (command) => command.target ?? null },
  subject: (command) => command.cast,
  involves: ({ from, character }) => [from, character],
  players: {
    hear: 'whole',
    outline: ({ cast }, { whole }) => ({ sentence: say`${whole.title(cast)} meets resistance.` }),
    isBlind: ({ cast }, seen) => seen.isOutlined(casts, cast),
    maySend: resistsForHerself,
    actor: 'character',
  },
  decide(decision, command) {
    const cast = decision.world.need(casts, command.cast)
    // A cast that is past resisting is refused before any dice are thrown.
    if (command.roll) checkMove(cast, 'resist')
    const target = meantTarget(decision, cast, command)
    resist(decision, cast, resistingSuccesses(decision, command), target)
  },
  tell: (command, telling) => tellResist({ ...command, successes: toldSuccesses(command, telling) }, telling),
})
