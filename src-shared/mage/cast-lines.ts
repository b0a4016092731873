import { ifAny, sum, term, total } from '../ledger/sum'
import {
  debt,
  say,
  shownSum,
  title,
  type Outcome,
  type Phrase,
  type ShownSum,
  type Telling,
  type Told,
} from '../ledger/telling'
import { castEnded, castRescued, casts, type Cast } from './casts'
import type { IntentFields } from './intent'
import { backlashChanged } from './paradox'
import { describeSpheres } from './spheres'

interface OnCast {
  cast: string
}

function outcomeOf(cast: Cast): Outcome {
  const tally = { made: cast.successes, of: total(cast.needed) }
  switch (cast.status) {
    case 'open':
      return { text: `${tally.made} of ${tally.of}`, result: 'open', tally }
    case 'succeeded':
      return { text: 'Succeeded', result: 'succeeded' }
    case 'failed':
      return { text: 'Failed', result: 'failed' }
    case 'botch-pending':
      return { text: 'Botch', result: 'botched' }
    case 'botched':
      return { text: 'Botched', result: 'botched' }
  }
}

/** " and takes 1 Paradox", where the entry ended the cast at a cost. */
function price(telling: Telling): Phrase[] {
  const paradox = telling.first(castEnded)?.data.paradox
  if (!paradox) return []
  const taken = debt(`${paradox} Paradox`)
  return telling.first(backlashChanged)?.data.to === 'owed'
    ? say`, takes ${taken} and owes a backlash`
    : say` and takes ${taken}`
}

function banked(cast: Cast): ShownSum[] {
  if (cast.rolls.length < 2 && !cast.rescued) return []
  const rolls = cast.rolls.map((roll, index) => term(`Roll ${index + 1}`, roll.successes))
  const terms = sum(...rolls, ifAny('Lost to the rescue', cast.successes - total(rolls)))
  return [shownSum(`Banked, of ${total(cast.needed)} needed`, terms)]
}

/** The parts that every entry on a cast shares. An entry that is out of force has only its sentence. */
function told(id: string, telling: Telling, verb: (caster: Phrase, cast?: Cast) => Phrase[]): Told {
  const cast = telling.after.find(casts, id)
  const caster = cast ? telling.name(cast.character) : 'Someone'
  if (!cast || telling.events.length === 0) return { sentence: say`${verb(caster)}.` }
  return {
    sentence: say`${verb(caster, cast)}${price(telling)}.`,
    outcome: outcomeOf(cast),
    sums: banked(cast),
  }
}

export function tellBegin(command: IntentFields & { id: string; roll?: object }, telling: Telling): Told {
  const verb = say`${telling.name(command.character)} ${command.roll ? 'casts' : 'begins'} ${title(command.effect)}`
  const cast = telling.after.find(casts, command.id)
  return {
    ...told(command.id, telling, () => verb),
    detail: `${describeSpheres(command.spheres)}, ${command.manner}`,
    sums: cast ? [shownSum('Successes needed', cast.needed)] : [],
  }
}

export function tellRoll({ cast: id }: OnCast, telling: Telling): Told {
  return told(id, telling, (caster, cast) => {
    const again = cast && cast.rolls.length > 1
    const verb =
      cast?.status === 'succeeded'
        ? 'completes'
        : cast?.status === 'botched'
          ? 'botches'
          : again
            ? 'keeps at'
            : 'rolls for'
    return say`${caster} ${verb} ${telling.title(id)}`
  })
}

export function tellRescue({ cast: id }: OnCast, telling: Telling): Told {
  const lost = telling.first(castRescued)?.data.lost
  return {
    ...told(id, telling, (caster) => say`${caster} rescues ${telling.title(id)}`),
    detail: lost ? 'A banked success is lost' : undefined,
  }
}

export function tellEnd({ cast: id }: OnCast, telling: Telling): Told {
  return told(id, telling, (caster, cast) =>
    cast?.status === 'botched'
      ? say`${caster} lets the botch fall on ${telling.title(id)}`
      : say`${caster} gives up ${telling.title(id)}`,
  )
}
