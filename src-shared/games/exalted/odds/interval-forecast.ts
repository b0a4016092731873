import { id } from '@shared/ledger/input/fields'
import { total, type Sum } from '@shared/ledger/model/sum'
import type { GameDate } from '@shared/table/base/time/calendar'
import { dateOn, today } from '@shared/table/base/campaign/campaign-state'
import { defineRead } from '@shared/table/base/declaring/reader'
import type { RollTerms } from '@shared/table/base/rolls/roll-fields'
import { withCharmTricks } from '../charms/listed'
import { poolOf, forWorking } from '../dice/dice'
import { readRoll } from '../dice/throwing'
import { daysAhead } from './days-ahead'
import { workingOdds, type WorkingOdds } from './odds'
import { intervalProgress } from '../dice/progress'
import { rollChances } from './roll-odds'
import { sorcerers } from '../sheet'
import { intervalFields, intervalRoll, planNow, type Each } from '../workings/interval-roll'
import { difficultyOf, goalOf } from '../workings/terms'
import { dueDay, rollsLeft } from '../workings/working'
import { workings } from '../workings/workings'
import { forecastDice, type SorceryDice } from './sorcery-forecast'

export interface IntervalForecast extends SorceryDice {
  /** What the roll takes from its working, wherever it gives none of its own. */
  usual: Each

  difficulty: Sum
  /** The progress that it would stand at after what is typed so far. */
  makes?: number
  goal: number
  lastChance: boolean
  /** How far rolling or missing the interval moves the game date. */
  moves: { days: number; to: GameDate }
  odds: WorkingOdds
  /** The same, without the bonus dice and tricks. */
  unaided: WorkingOdds & { pool: number }
}

export const nextInterval = defineRead({
  type: 'working.next',
  summary:
    'The sums for a working’s next interval, and its exact chances from here, spending Willpower only if that was planned.',
  fields: { working: id, ...intervalFields },
  players: 'seen',
  answer(reader, given): IntervalForecast {
    const working = reader.world.need(workings, given.working)
    const days = Math.max(0, dueDay(working) - today(reader.world))
    const world = daysAhead(reader, days)
    const usual = given.usual ?? planNow(world, working)
    const fields = withCharmTricks(world, intervalRoll(given, usual), working.character)
    const sorcerer = sorcerers.need(world, working.character)
    const dice = forecastDice(world, sorcerer, fields, forWorking)
    const own = total(poolOf(world, sorcerer, {}, forWorking))
    const odds = (pool: number, tricks: RollTerms = {}): WorkingOdds =>
      workingOdds(working, working, rollsLeft(working), rollChances(pool, tricks))
    const reading = readRoll(fields)
    const typed = fields.dice !== undefined || fields.successes !== undefined
    return {
      usual,
      ...dice,
      difficulty: difficultyOf(working),

      makes: typed
        ? working.progress + total(intervalProgress(working, working.rollsMade, total(reading.successes)))
        : undefined,
      goal: goalOf(working),
      lastChance: workings.view(working, world).lastChance,
      moves: { days, to: dateOn(world, today(world)) },
      odds: odds(total(dice.pool), { ...fields, willpower: fields.willpower && usual.willpower }),
      unaided: { ...odds(own), pool: own },
    }
  },
})
