import { z } from 'zod'
import { id, whole } from '@shared/ledger/input/fields'
import { Refusal } from '@shared/ledger/model/refusal'
import { total, type Sum } from '@shared/ledger/model/sum'
import { counted } from '@shared/ledger/wording/words'
import { checkAllowed, dryRun, dryRunId } from '@shared/ledger/deciding/decide'
import type { World } from '@shared/ledger/model/world'
import { poolValue } from '@shared/table/base/pools/pools'
import { defineRead, type Reader } from '@shared/table/base/declaring/reader'
import { soFar, type DiceSoFar } from '@shared/table/base/rolls/dice-so-far'
import { castOdds, type CastOdds, type NextRoll } from './cast-odds'
import { casts } from '../casting/casts'
import type { Cast } from '../casting/cast'
import {
  assistanceDue,
  circumstancesOf,
  castersOf,
  poolOf,
  rollersOf,
  rollLimit,
  rollsCounted,
} from '../concert/concert'
import { readDice } from '../dice/dice'
import { castDifficulty } from '../casting/difficulty'
import {
  checkIntent,
  intentFields,
  modifierTerms,
  rollFields,
  type IntentFields,
  type RollFields,
} from '../design/intent'
import { asModifier, type Modifier } from '../design/modifiers'
import { paradoxOf } from '../paradox/paradox'
import { remindersFor } from '../casting/reminders'
import { quintessenceLimit } from '../casting/requirements'
import { facesWanted, willpowerDice } from '../dice/throwing'
import { readRules } from '../rules'
import { mages } from '../sheet'
import { castingRoll, quintessenceFor } from '../items/in-casts'
import { instrumentsOf, withInstruments } from '../items/instruments'
import type { Usable } from '@shared/table/base/rolls/roll-rules'
import { checkUsing } from '@shared/table/features/items/bonuses/bonuses'
import { added } from '../dice/roll-input'
import { dateOn, today } from '@shared/table/base/campaign/campaign-state'
import { daysToWait } from '../casting/rituals'

/** What the composer shows before a roll. */
export interface Forecast extends DiceSoFar {
  effect: string
  character: string
  casters: string[]
  pool: number
  difficulty: Sum
  modifiers: Modifier[]
  /** Her own instruments, each with the modifier that using it adds. */
  instruments: { name: string; modifier: Modifier }[]
  /** Her items that would bear on it if `using` listed them. */
  usable: Usable[]
  /** What she, or her Wonder, has to spend, and the most that one roll can take. */
  quintessence: { held: number; most: number }
  needed: Sum
  banked: number
  assistance: number
  /** Under M20, counting this one. */
  rollsLeft?: number
  paradox: { held: number; plain: Sum; botch: Sum }
  reminders: string[]
  /** The roll is not due yet, so making it moves the date. */
  isEarly?: true
  /** If it is given up after this roll, after the next, or at the last that the limit or the horizon allows. */
  odds: (CastOdds & { rolls: number })[]
  /** What one more point would add to the chance of finishing on this roll, where one can be spent. */
  buys: { willpower?: number; quintessence?: number }
}

/** The most rolls that M20 allows a mage with ratings up to 10. Revised has no limit, and looks as far. */
const horizon = 20

function forecastOf(world: World, begun: Cast, roll: RollFields): Forecast {
  const cast = roll.modifiers ? { ...begun, modifiers: modifierTerms(roll.modifiers) } : begun
  const { dice = [], quintessence, willpower } = roll
  const mage = mages.need(world, roll.character ?? cast.character)
  const rules = readRules(cast.rules)
  const circumstances = circumstancesOf(world, cast, mage, roll, rules)
  const { terms, cancel } = castDifficulty(cast, circumstances, rules)
  const paradox = (botched: boolean): Sum =>
    paradoxOf(cast, mage.id, [...rollersOf(cast), mage.id], botched, rules)
  const rollsLeft = rollLimit(world, cast, mage, rules) - rollsCounted(rollersOf(cast), mage.id, rules)
  const next = { ...roll, character: mage.id }
  const odds = castOdds(world, cast, horizon, next)
    .odds.map((chances, rolls) => ({ ...chances, rolls }))
    .filter(({ rolls }, _, all) => rolls > 0 && (rolls <= 2 || rolls === all.length - 1))
  const gain = (more: NextRoll): number =>
    Math.max(
      0,
      (castOdds(world, cast, 1, { ...next, ...more }).odds[1]?.succeeded ?? 0) - (odds[0]?.succeeded ?? 0),
    )
  const planned = castingRoll(world, cast, mage, roll)
  const pool = added.pool(world, planned, [...poolOf(cast, mage), ...willpowerDice(willpower, rules)])
  const supply = { held: quintessenceFor(world, cast, mage), most: quintessenceLimit(cast, mage) }
  const canEase = quintessence < Math.min(supply.held, supply.most)
  return {
    effect: cast.effect,
    character: mage.id,
    casters: castersOf(cast),
    pool: facesWanted(total(pool), dice, rules),
    difficulty: terms,
    modifiers: withInstruments(world, cast.character, cast.modifiers.map(asModifier)),
    instruments: instrumentsOf(world, mage.id),
    usable: added.usable(world, planned),
    quintessence: supply,
    needed: cast.needed,
    banked: cast.successes,
    assistance: assistanceDue(cast),
    rollsLeft: Number.isFinite(rollsLeft) ? Math.max(0, rollsLeft) : undefined,
    paradox: { held: poolValue(mage, 'paradox'), plain: paradox(false), botch: paradox(true) },
    reminders: remindersFor(cast, circumstances, rules),
    odds,
    buys: {
      willpower: !willpower && poolValue(mage, 'willpower') > 0 ? gain({ willpower: true }) : undefined,
      quintessence: canEase ? gain({ quintessence: quintessence + 1 }) : undefined,
    },
    ...soFar(
      readDice(dice, { difficulty: total(terms), cancel, willpower, specialty: cast.specialty }, rules),
      { dice },
    ),
  }
}

/** A ritual's roll that is made early is worked out on the day that it would move the date to. */
function forecastWhenDue({ registry, world }: Reader, cast: Cast, roll: RollFields): Forecast {
  const days = daysToWait(world, cast, roll.character)
  if (days === 0) return forecastOf(world, cast, roll)
  const later = dryRun(registry.rulebook, world, { type: 'time.advance', days }).world
  const forecast = forecastOf(later, cast, roll)
  const wait = `This roll is due in ${counted(days, 'day')}. Making it moves the date to ${dateOn(later, today(later)).text}.`
  return { ...forecast, isEarly: true, reminders: [wait, ...forecast.reminders] }
}

function tryBeginning(
  { registry, world }: Reader,
  fields: IntentFields & { roll: RollFields },
): ReturnType<typeof dryRun> {
  const begun = dryRun(registry.rulebook, world, { ...fields, type: 'cast.begin', roll: undefined })
  const judge = { breach: (rule: string, message: string) => void begun.breaches.push({ rule, message }) }
  checkUsing(judge, world, mages.need(world, fields.roll.character ?? fields.character), fields.roll.using)
  return begun
}

const plannedFields = {
  id: id.optional(),
  ...intentFields,
  effect: z.string().default(''),
  roll: z.strictObject(rollFields).prefault({}),
}

export const planCast = defineRead({
  type: 'cast.plan',
  summary: 'The sums and odds for the first roll of a cast that has not begun.',
  fields: plannedFields,
  players: 'seen',
  answer(reader, fields): Forecast {
    const begun = tryBeginning(reader, fields)
    const forecast = forecastWhenDue(reader, begun.world.need(casts, dryRunId), fields.roll)
    return {
      ...forecast,
      reminders: [...begun.breaches.map(({ message }) => message), ...forecast.reminders],
    }
  },
})

export const planRoll = defineRead({
  type: 'cast.next',
  summary: 'The sums and odds for a cast’s next roll.',
  fields: { cast: id, ...rollFields },
  players: 'seen',
  answer: (reader, fields): Forecast =>
    forecastWhenDue(reader, reader.world.need(casts, fields.cast), fields),
})

export const oddsOfCast = defineRead({
  type: 'odds.cast',
  summary: 'The exact odds of a whole cast, spending nothing and rescuing nothing.',
  fields: {
    ...plannedFields,
    rolls: whole(0, 1000)
      .default(1)
      .describe('Roll until done, at most this often and within the roll limit.'),
  },
  check: checkIntent,
  players: 'seen',
  answer(reader, fields): CastOdds {
    const begun = tryBeginning(reader, fields)
    checkAllowed(begun)
    const cast = begun.world.need(casts, dryRunId)
    const { odds, isCut } = castOdds(reader.world, cast, fields.rolls, { using: fields.roll.using })
    if (isCut)
      throw new Refusal(
        'input',
        `These odds are too much to work out past ${counted(odds.length - 1, 'roll')}. Ask about fewer rolls, dice or successes.`,
        'rolls',
      )
    return odds.at(-1) as CastOdds
  },
})
