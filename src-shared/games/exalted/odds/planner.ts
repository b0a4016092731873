import { BreachList } from '@shared/ledger/deciding/decision'
import { id, text } from '@shared/ledger/input/fields'
import type { Fields } from '@shared/ledger/model/commands'
import { ruleRefusal, type Breach } from '@shared/ledger/model/refusal'
import { total, type Sum } from '@shared/ledger/model/sum'
import type { World } from '@shared/ledger/model/world'
import { dateOn, today } from '@shared/table/base/campaign/campaign-state'
import type { GameDate } from '@shared/table/base/time/calendar'
import { poolValue } from '@shared/table/base/pools/pools'
import { defineRead, type Reader } from '@shared/table/base/declaring/reader'
import { withUsual } from '@shared/table/base/rolls/plain/make-roll'
import { withCharmTricks } from '../charms/listed'
import { poolOf, forWorking, usableFor } from '../dice/dice'
import { checkIntentionFields, finesse, intend, intentionFields } from '../workings/intention'
import { eachFields, type Each } from '../workings/interval-roll'
import { stuntReward } from '../dice/tricks'
import { billFor } from '../motes/bill'
import { meansName } from '../workings/means'
import { daysAhead } from './days-ahead'
import { workingOdds, workingOddsByRoll, type WorkingOdds } from './odds'
import { rollChances } from './roll-odds'
import { switchesToKeep } from '../rules'
import { sorcerers } from '../sheet'
import {
  beyondOf,
  describeSpan,
  difficultyOf,
  goalOf,
  intervalDaysOf,
  isRuinous,
  priceOf,
  rollsOf,
  type Finesse,
  type Terms,
} from '../workings/terms'
import { workings } from '../workings/workings'
import type { Usable } from '@shared/table/base/rolls/roll-rules'

const planFields = {
  id: id.optional(),
  ...intentionFields,
  intention: text.default(''),
  ...eachFields,
}

/**
 * `roll` is what each interval would take: the plan's own aids over those of its `each`, with its Charms' tricks.
 * `then` is the table on the day of the first.
 */
function tryIntending(
  reader: Reader,
  fields: Fields<typeof planFields>,
): { terms: Terms; roll: Each; breaches: Breach[]; then: World } {
  const { world } = reader
  const each = withUsual(fields, fields.each ?? {})
  const judge = new BreachList()
  const intended = intend(judge, world, { ...fields, each })
  const terms = { ...intended, rules: switchesToKeep(world, fields.rules) }
  const then = daysAhead(reader, intervalDaysOf(terms) - (fields.opening?.daysIn ?? 0))
  return { terms, roll: withCharmTricks(then, each), breaches: judge.breaches, then }
}

const fresh = { progress: 0, rollsMade: 0, daysIn: 0 }

export const oddsOfWorking = defineRead({
  type: 'odds.working',
  summary:
    'The exact chances that a working reaches its goal or is ruined, if every interval is rolled with what `each` adds.',
  fields: planFields,
  check: checkIntentionFields,
  players: 'seen',
  answer(reader, fields): WorkingOdds {
    const { terms, roll, breaches, then } = tryIntending(reader, fields)
    const chances = rollChances(
      total(poolOf(then, sorcerers.need(then, fields.character), roll, forWorking)),
      roll,
    )
    if (breaches.length > 0 && !fields.override) throw ruleRefusal(breaches)
    const from = fields.opening ?? fresh
    return workingOdds(terms, from, total(rollsOf(terms)) - from.rollsMade, chances)
  },
})

export interface PlanRow {
  /** The Means that this row adds to those above it. */
  adds?: string
  rolls: Sum
  /** Those of them that are still to be made. */
  rollsLeft: number
  interval: string
  longest: string
  endsBy: GameDate
  odds: Record<Finesse, WorkingOdds & { meanDays: number }>
}

export interface WorkingPlan {
  pool: Sum
  usable: Usable[]
  /** The Willpower that each roll takes, less what its stunt gives back, and what she has today. */
  willpower: { each: number; held: number }
  goal: number
  beyond: number
  ruinous: boolean
  difficulty: Record<Finesse, Sum>
  price: Sum
  xp: number
  /** The price of her other workings that are not yet paid for. */
  promised: number
  /** What beginning it with every listed Means would be refused for. */
  objections: string[]
  /** No Means, then each listed Means added in turn. */
  rows: PlanRow[]
}

const byFinesse = <Value>(make: (finesse: Finesse) => Value): Record<Finesse, Value> => ({
  1: make(1),
  3: make(3),
  5: make(5),
})

export const planWorking = defineRead({
  type: 'working.plan',
  summary: 'Compares a working at each Finesse and with each further Means: its odds, time and price.',
  fields: { ...planFields, finesse: finesse.default(3) },
  check: checkIntentionFields,
  players: 'seen',
  answer(reader, fields): WorkingPlan {
    const { world } = reader
    const { terms, roll, breaches, then } = tryIntending(reader, fields)
    const sorcerer = sorcerers.need(then, fields.character)
    const pool = poolOf(then, sorcerer, roll, forWorking)
    const chances = rollChances(total(pool), roll)
    const from = { ...fresh, ...fields.opening }
    const most = total(rollsOf(terms)) - from.rollsMade
    // More Means only lengthen a run of rolls, so one run for each Finesse answers every row.
    const runs = byFinesse((finesse) => workingOddsByRoll({ ...terms, finesse }, from, most, chances))
    const rows = [undefined, ...terms.means].map((adds, count): PlanRow => {
      const row = { ...terms, means: terms.means.slice(0, count) }
      const [left, days] = [Math.max(0, total(rollsOf(row)) - from.rollsMade), intervalDaysOf(row)]
      return {
        adds: adds && meansName(adds),
        rolls: rollsOf(row),
        rollsLeft: left,
        interval: describeSpan(days),
        longest: describeSpan(days, left),
        endsBy: dateOn(world, today(world) - from.daysIn + left * days),
        odds: byFinesse((finesse) => {
          const odds = runs[finesse][left - 1] ?? { complete: 0, ruined: 0, meanRolls: 0 }
          return { ...odds, meanDays: odds.meanRolls * days }
        }),
      }
    })
    const forCharms = total(billFor(then, sorcerer, roll).willpower)
    const unpaid = world
      .all(workings)
      .filter(
        ({ character, status }) =>
          character === sorcerer.id && (status === 'open' || status === 'awaiting-xp'),
      )
    return {
      pool,
      usable: usableFor(then, sorcerer, roll, forWorking),
      willpower: {
        each: Math.max(0, Number(roll.willpower ?? false) + forCharms - stuntReward(roll)),
        held: poolValue(sorcerer, 'willpower'),
      },
      goal: goalOf(terms),
      beyond: beyondOf(terms),
      ruinous: isRuinous(terms),
      difficulty: byFinesse((finesse) => difficultyOf({ ...terms, finesse })),
      price: priceOf(terms),
      xp: poolValue(sorcerer, 'xp'),
      promised: total(unpaid.flatMap(priceOf)),
      objections: breaches.map(({ message }) => message),
      rows,
    }
  },
})
