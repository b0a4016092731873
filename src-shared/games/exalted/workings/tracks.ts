import { id, whole } from '@shared/ledger/input/fields'
import type { Sum } from '@shared/ledger/model/sum'
import { successes } from '@shared/ledger/wording/words'
import type { World } from '@shared/ledger/model/world'
import { dateOn, today } from '@shared/table/base/campaign/campaign-state'
import type { GameDate } from '@shared/table/base/time/calendar'
import type { Action } from '@shared/table/base/declaring/pending'
import { defineRead } from '@shared/table/base/declaring/reader'
import { withFinished } from '../finished'
import { describeWait } from '../lines'
import { sorcerers } from '../sheet'
import { describeSpan, goalOf, intervalDaysOf, priceOf } from './terms'
import { consequenceOf, dueDay, rollsLeft, unwritten, type Working } from './working'
import type { WorkingEvent } from './working.machine'
import { nextMoves, workings, workingStatusNames, type WorkingView } from './workings'

export interface Stop {
  day: number
  date: GameDate
  mark: 'gain' | 'none' | 'botch' | 'missed' | 'due' | 'later'
  gain?: number
  text: string
  detail: string
}

export interface Track extends WorkingView {
  sorcerer: string
  statusName: string
  interval: string
  rollsLeft: number
  begunOn: number
  price: Sum
  consequence: 'complication' | 'disaster'
  /** What it brought with it, where it was entered part-way. */
  carried?: { progress: number; rollsMade: number }
  /** What can be done to it besides rolling, missing and paying. */
  changes: Action[]
  next: WorkingEvent['type'][]
  stops: Stop[]
}

function pastStops(world: World, working: Working): Stop[] {
  let made = working.opening?.progress ?? 0
  return working.intervals.map(({ day, roll }): Stop => {
    const when = { day, date: dateOn(world, day) }
    if (!roll) return { ...when, mark: 'missed', text: 'Missed', detail: 'no roll used' }
    if (roll.botch) return { ...when, mark: 'botch', text: 'Botch', detail: 'no progress' }
    made += roll.progress
    const short = roll.successes < roll.difficulty
    const mark = short && working.reach > 0 ? 'botch' : roll.progress > 0 ? 'gain' : 'none'
    return {
      ...when,
      mark,
      gain: roll.progress,
      text: successes(roll.successes),
      detail: short ? `short of ${roll.difficulty}` : `${made} of ${goalOf(working)}`,
    }
  })
}

function comingStops(world: World, working: Working): Stop[] {
  const left = rollsLeft(working)
  return Array.from({ length: left }, (_, ahead): Stop => {
    const day = dueDay(working) + ahead * intervalDaysOf(working)
    const detail = ahead === left - 1 ? 'last roll' : `roll ${working.rollsMade + ahead + 1}`
    return {
      day,
      date: dateOn(world, day),
      mark: ahead === 0 ? 'due' : 'later',
      text: `Due ${describeWait(day - today(world))}`,
      detail,
    }
  })
}

/** This many missed intervals in a row is worth the Storyteller's notice. */
const longNeglect = 3

function changesTo(working: Working): Action[] {
  const { id, intervals, means, rules } = working
  const moves = nextMoves(working)
  const neglected = intervals.length - 1 - intervals.findLastIndex(({ roll }) => roll)
  const offers: [offered: boolean, label: string, verb: string, fields?: object][] = [
    [moves.includes('changeMeans'), 'Add Means', 'addMeans'],
    [moves.includes('changeMeans') && means.length > 0, 'Lose Means', 'loseMeans'],
    [moves.includes('dropFinesse') && rules.workings === 'house', 'Drop Finesse', 'dropFinesse'],
    [unwritten(working) > 0, `Write a ${consequenceOf(working)}`, 'complicate'],
    [
      moves.includes('miss') && neglected >= longNeglect,
      'Complicate its neglect',
      'complicate',
      { neglect: true },
    ],
    [moves.includes('abandon'), 'Abandon', 'abandon'],
    [moves.includes('neutralize'), 'Neutralize', 'neutralize'],
  ]
  return offers
    .filter(([offered]) => offered)
    .map(([, label, verb, fields]) => ({
      label,
      call: { type: `working.${verb}`, working: id, ...fields },
      form: true,
    }))
}

function trackOf(world: World, working: Working): Track {
  return {
    ...workings.view(working, world),
    sorcerer: sorcerers.find(world, working.character)?.name ?? 'Someone',
    statusName: workingStatusNames[working.status],
    interval: describeSpan(intervalDaysOf(working)),
    rollsLeft: rollsLeft(working),
    begunOn: working.begunOn,
    price: priceOf(working),
    consequence: consequenceOf(working),
    carried: working.opening,
    changes: changesTo(working),
    next: nextMoves(working),
    stops: [...pastStops(world, working), ...comingStops(world, working)],
  }
}

export const listWorkings = defineRead({
  type: 'working.list',
  summary:
    'Every working that is under way or owed something, and the newest finished ones, each with its intervals.',
  fields: { character: id.optional(), limit: whole(1, 1000).default(30) },
  players: 'seen',
  answer(reader, { character, limit }): { tracks: Track[]; more: boolean } {
    const { found, more } = withFinished(reader, workings, limit, character)
    return {
      tracks: found
        .filter((working) => working.character === (character ?? working.character))
        .map((working) => trackOf(reader.world, working)),
      more,
    }
  },
})
