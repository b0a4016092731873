import { ifAny, sum, term, total } from '@shared/ledger/model/sum'
import {
  asName,
  debt,
  say,
  shownSum,
  soFar,
  title,
  type Outcome,
  type Phrase,
  type ShownSum,
  type Telling,
  type Told,
} from '@shared/ledger/wording/telling'
import { counted, listed, successes } from '@shared/ledger/wording/words'
import { characters } from '@shared/table/base/characters/characters'
import { failedRoll } from '@shared/table/base/rolls/own-outcome'
import { poolChanged } from '@shared/table/base/pools/pools'
import { diceRolled } from '@shared/table/base/rolls/rolls'
import { backlashChanged } from '../paradox/backlash'
import { castEnded, castRescued, castResisted, castRolled } from './cast-events'
import { casts } from './casts'
import type { Cast, Spare } from './cast'
import { castersOf, poolOf } from '../concert/concert'
import { durationName } from '../effects/durations'
import type { IntentFields } from '../design/intent'
import { rescueLosses } from './reminders'
import { damageOf, durationOf, healingOf, successesAgainst } from '../results/results'
import { mages } from '../sheet'
import { describeSpheres } from '../spheres'
import { describeGrants } from '../design/describe-grants'

interface OnCast {
  cast: string
  character?: string
}

function outcomeOf(cast: Cast): Outcome {
  switch (cast.status) {
    case 'open':
      return soFar(cast.successes, total(cast.needed))
    case 'succeeded':
      if (cast.heals) return { text: `Heals ${total(healingOf(cast))}`, result: 'succeeded' }
      return {
        text: cast.damageKind ? `${total(damageOf(cast))} ${cast.damageKind}` : 'Succeeded',
        result: 'succeeded',
      }
    case 'resisted':
      return { text: 'Resisted', result: 'failed' }
    case 'failed':
      return { text: 'Failed', result: 'failed' }
    case 'botch-pending':
      return { text: 'Botch', result: 'botched' }
    case 'botched':
      return { text: 'Botched', result: 'botched' }
  }
}

/** " and takes 1 Paradox", where the entry ended the cast at a cost. */
function price(cast: Cast, telling: Telling): Phrase[] {
  const paradox = telling.first(castEnded)?.data.paradox
  if (!paradox) return []
  const taken = debt(`${paradox} Paradox`)
  const owing = telling
    .every(backlashChanged)
    .some(({ character, data }) => character === cast.character && data.to === 'owed')
  if (castersOf(cast).length > 1) {
    const gains = telling.every(poolChanged).filter(({ data }) => data.pool === 'paradox')
    const each = gains.every(({ data }) => data.by === paradox) ? taken : debt('Paradox')
    return say`; each caster takes ${each}${owing ? `, and ${telling.label(cast.character)} owes a backlash` : ''}`
  }
  return owing ? say`, takes ${taken} and owes a backlash` : say` and takes ${taken}`
}

/** A pool of Arete alone needs no sum, and one with Willpower's dice has brought its own. */
function poolSum(cast: Cast, telling: Telling): ShownSum[] {
  const roller = telling.first(castRolled)?.character
  const mage = roller === undefined ? undefined : mages.find(telling.before, roller)
  if (!mage || telling.first(diceRolled)?.data.pool) return []
  const pool = poolOf(cast, mage)
  return total(pool) === mage.sheet.arete && !cast.wonder ? [] : [shownSum('Dice', pool)]
}

function banked(cast: Cast): ShownSum[] {
  const rolls = cast.rolls.map((roll, index) => term(`Roll ${index + 1}`, roll.successes))
  const known = sum(...rolls, ifAny('Assistants', cast.assisted), ifAny('Resisted', -cast.resisted))
  const terms = sum(
    ...known,
    ifAny(cast.rescued ? 'Lost to the rescue' : 'As recorded', cast.successes - total(known)),
  )
  return terms.length < 2 ? [] : [shownSum(`Banked, of ${total(cast.needed)} needed`, terms)]
}

function levels(cast: Cast, target?: string): ShownSum[] {
  const healing = healingOf(cast, target)
  if (healing.length > 0) return [shownSum('Healing', healing, { aside: 'Each target gets all of it.' })]
  const terms = damageOf(cast, target)
  const aside = `${cast.damageKind === 'bashing' ? 'It can be soaked' : 'No soak'}. Each target takes all of it.`
  return terms.length === 0 ? [] : [shownSum(`Damage, ${cast.damageKind}`, terms, { aside })]
}

/** The parts that every entry on a cast shares. An entry that is out of force has only its sentence. */
function told(
  { cast: id, character }: OnCast,
  telling: Telling,
  verb: (caster: Phrase, cast?: Cast) => Phrase[],
): Told {
  const cast = telling.after.find(casts, id)
  const actor = character ?? cast?.character
  const caster = actor ? telling.name(actor) : 'Someone'
  if (!cast || telling.events.length === 0) return { sentence: say`${verb(caster)}.` }
  return {
    sentence: say`${verb(caster, cast)}${price(cast, telling)}.`,
    outcome: outcomeOf(cast),
    sums: [...poolSum(cast, telling), ...banked(cast), ...levels(cast)],
  }
}

export function tellBegin(command: IntentFields & { id: string; roll?: object }, telling: Telling): Told {
  const others = command.participants.map(({ character }) => telling.label(character))
  const company = others.length > 0 ? ` with ${listed(others)}` : ''
  const verb = say`${telling.name(command.character)} ${command.roll ? 'casts' : 'begins'} ${title(command.effect)}${company}`
  const cast = telling.after.find(casts, command.id)
  const common = told({ cast: command.id }, telling, () => verb)
  return {
    ...common,
    detail: [
      `${describeSpheres(command.spheres, mages.find(telling.after, command.character)?.sheet.names)}, ${command.manner}`,
      command.wonder && `With ${telling.label(command.wonder)}`,
      command.specialty && 'With a specialty',
      command.intervalDays && `A roll every ${counted(command.intervalDays, 'day')}`,
      command.heals && command.patients?.length && `For ${listed(command.patients.map(telling.label))}`,
      command.grants?.length &&
        `Grants ${describeGrants(command.grants, command.grantsTo?.map(telling.label))}`,
      command.method,
    ]
      .filter(Boolean)
      .join('. '),
    sums: [...(cast ? [shownSum('Successes needed', cast.needed)] : []), ...(common.sums ?? [])],
  }
}

export function tellRoll(command: OnCast, telling: Telling): Told {
  return told(command, telling, (caster, cast) => {
    const going = cast && cast.rolls.length > 1 ? 'keeps at' : 'rolls for'
    const verb = cast?.status === 'succeeded' ? 'completes' : cast?.status === 'botched' ? 'botches' : going
    return say`${caster} ${verb} ${telling.title(command.cast)}`
  })
}

export function tellRescue(command: OnCast, telling: Telling): Told {
  const rescue = telling.first(castRescued)?.data
  const cast = telling.after.find(casts, command.cast)
  const lost = rescue && cast ? rescueLosses(cast, rescue.lost > 0) : []
  return {
    ...told(command, telling, (caster) => say`${caster} rescues ${telling.title(command.cast)}`),
    detail: lost.length > 0 ? `It costs ${listed(lost)}` : undefined,
  }
}

export function tellEnd({ cast: id }: OnCast, telling: Telling): Told {
  return told({ cast: id }, telling, (caster, cast) =>
    cast?.status === 'botched'
      ? say`${caster} lets the botch fall on ${telling.title(id)}`
      : say`${caster} gives up ${telling.title(id)}`,
  )
}

/** How resistance or countermagic went for the one who made it. `cast` is as it then stands against them. */
function opposed(cast: Cast, telling: Telling, took: number): Outcome {
  const failed = failedRoll(telling)
  if (failed) return failed
  if (cast.status === 'open') return outcomeOf(cast)
  if (cast.status === 'resisted') return { text: 'Stopped', result: 'succeeded' }
  return { text: took > 0 ? 'Weakened' : 'Failed', result: 'failed' }
}

/** What came of resistance or countermagic, and what is left of the cast for the target that it was for. */
export function afterResistance(id: string, telling: Telling): Omit<Told, 'sentence'> {
  const resisted = telling.first(castResisted)?.data
  const cast = telling.after.find(casts, id)
  if (!cast || !resisted) return {}
  const { target, targetId } = resisted
  const sums = [...banked(cast), ...levels(cast, target)]
  const left = successesAgainst(cast, target)
  const status = cast.status === 'succeeded' && left < total(cast.needed) ? 'resisted' : cast.status
  const whom = target && ` against ${telling.after.find(characters, targetId ?? target)?.name ?? target}`
  const harm = total(damageOf(cast, target))
  const lands =
    status === 'succeeded' && `: it still ${harm > 0 ? `does ${harm} ${cast.damageKind}` : 'takes effect'}`
  return {
    outcome: opposed({ ...cast, status, successes: left }, telling, resisted.by ?? resisted.lost),
    detail: `${successes(left)} left${whom ?? ''}${lands || ''}`,
    sums,
  }
}

export function tellResist(
  command: { cast: string; successes?: number; target?: string; targetId?: string },
  telling: Telling,
): Told {
  const { cast, target, targetId } = command
  const strength = command.successes === undefined ? 'a roll' : successes(command.successes).toLowerCase()
  const who = target && (telling.after.find(characters, targetId ?? target)?.name ?? target)
  return {
    sentence: who
      ? say`${asName(who)} resists ${telling.title(cast)} with ${strength}.`
      : say`${telling.title(cast)} is resisted with ${strength}.`,
    ...afterResistance(cast, telling),
  }
}

export function tellSpend(command: Spare & { cast: string }, telling: Telling): Told {
  const uses = (['potency', 'duration', 'subtlety'] as const).filter((use) => command[use] > 0)
  const spent = listed(uses.map((use) => `${command[use]} into ${use}`))
  const cast = telling.asLeft(casts, command.cast)
  const gains = cast && [
    command.duration > 0 && `Duration: ${durationName(durationOf(cast))}`,
    command.subtlety > 0 && `Cancels ${successes(cast.spent.subtlety)} to detect it`,
  ]
  return {
    ...told(command, telling, (caster) => say`${caster} puts ${spent} for ${telling.title(command.cast)}`),
    detail: gains?.filter(Boolean).join('. ') || undefined,
  }
}
