import { sum } from 'es-toolkit'
import { total } from '@shared/ledger/model/sum'
import { counted, listed, successes } from '@shared/ledger/wording/words'
import type { World } from '@shared/ledger/model/world'
import { dateOn, today } from '@shared/table/base/campaign/campaign-state'
import { knownName, likeliestOpponent } from '@shared/table/base/characters/characters'
import { callOf, type Action, type Appointment, type PendingItem } from '@shared/table/base/declaring/pending'
import { doneThisRound, thisRound } from '@shared/table/base/time/this-round'
import {
  delayBacklash,
  rollBacklash,
  waiveBacklash,
  backlashAfter,
  backlashPool,
  mayGoUnrolled,
} from './paradox/backlash'
import { isAwakened } from './beings'
import { daysToBleed } from './paradox/bleed'
import type { CastingEvent } from './casting/casting.machine'
import { casts, isUnderWay, nextMoves } from './casting/casts'
import type { Cast } from './casting/cast'
import { circumstancesOf, nextRoller } from './concert/concert'
import { castDifficulty } from './casting/difficulty'
import { storytellerStep } from './effects/durations'
import { dropEffect, timeEffect, lastsAScene } from './effects/effects'
import { rescueLosses, ritualTime } from './casting/reminders'
import { canCounter, hasSpheres, spheresToUnweave } from './casting/requirements'
import { damageOf, durationOf, expiryDay, spareOf } from './results/results'
import { readRules } from './rules'
import { mages, type Mage } from './sheet'
import { endCast, rescueCast, rollCast } from './casting/casting'
import { resistCast } from './resistance/resisting'
import { counterCast } from './countermagic/countermagic'
import { unweaveEffect } from './countermagic/unweaving'
import { recordBacklash } from './paradox/afflictions'
import { daysToWait, nextDue } from './casting/rituals'
import { describeGrants } from './design/describe-grants'
import { spendSpare } from './results/spare'

function opponent(world: World, cast: Cast, isAble: (mage: Mage) => boolean): string | undefined {
  const casters = [cast.character, ...cast.participants.map(({ character }) => character)]
  return likeliestOpponent(world, mages, casters, isAble)
}

/** Keeps an action that rolls Arete from the party's mortals and spirits. */
function forMagesOnly(world: World): Pick<Action, 'notFor'> {
  const notFor = mages.atHand(world).flatMap(({ id, npc, sheet }) => (npc || isAwakened(sheet) ? [] : id))
  return notFor.length > 0 ? { notFor } : {}
}

function actionsFor(world: World, move: CastingEvent['type'], subject: Cast): Action[] {
  const { id: cast, rolls, status } = subject
  const unlessLeader = (character?: string): string | undefined =>
    character === subject.character ? undefined : character
  switch (move) {
    case 'roll':
      return [
        {
          label: rolls.length > 0 ? 'Roll again' : 'Roll',
          call: callOf(rollCast, { cast, character: unlessLeader(nextRoller(subject)) }),
          form: true,
        },
      ]
    case 'rescue':
      return [
        {
          label: 'Rescue',
          call: callOf(rescueCast, { cast, character: unlessLeader(rolls.at(-1)?.character) }),
        },
      ]
    case 'end':
      return [{ label: status === 'open' ? 'End' : 'Let it fall', call: callOf(endCast, { cast }) }]
    case 'resist':
      if (subject.successes === 0) return []
      return [
        { label: 'Resist', call: callOf(resistCast, { cast }), form: true },
        {
          label: 'Counter',
          purpose: 'counter',
          ...forMagesOnly(world),
          call: callOf(counterCast, {
            cast,
            character: opponent(world, subject, (mage) => canCounter(mage, subject)),
          }),
          form: true,
        },
      ]
    case 'spend':
      return spareOf(subject) > 0
        ? [{ label: `Spend ${spareOf(subject)} spare`, call: callOf(spendSpare, { cast }), form: true }]
        : []
  }
}

function castActions(world: World, cast: Cast): Action[] {
  return nextMoves(cast.status).flatMap((move) => actionsFor(world, move, cast))
}

function itemOn(world: World, cast: Cast, detail: string, actions: Action[]): PendingItem {
  const name = mages.find(world, cast.character)?.name ?? 'Someone'
  return {
    key: `cast:${cast.id}`,
    list: 'open',
    character: cast.character,
    subject: cast.id,
    title: cast.effect,
    detail: `${name} · ${detail}`,
    actions,
  }
}

function nextRoll(world: World, cast: Cast): string {
  const rules = readRules(cast.rules)
  const roller = mages.find(world, nextRoller(cast))
  const short = `needs ${total(cast.needed) - cast.successes} more`
  if (!roller) return short
  const difficulty = total(
    castDifficulty(cast, circumstancesOf(world, cast, roller, { quintessence: 0 }, rules), rules).terms,
  )
  const time = ritualTime(cast, rules)
  const wait = daysToWait(world, cast, roller.id)
  const when = wait > 0 ? `, due ${dateOn(world, today(world) + wait).text}` : ''
  return `${short}; ${roller.id === cast.character ? 'next roll' : `${roller.name} rolls`} at ${difficulty}${time ? `, taking ${time}` : ''}${when}`
}

function castItem(world: World, cast: Cast): PendingItem {
  const pending = cast.status === 'botch-pending'
  const price = ['1 Willpower', ...rescueLosses(cast, cast.successes > 0)]
  const ahead = pending ? `botched. A rescue costs ${listed(price)}.` : nextRoll(world, cast)
  return {
    ...itemOn(world, cast, ahead, castActions(world, cast)),
    urgent: pending,
    eachTurn: !pending && !cast.intervalDays,
    tally: { made: cast.successes, of: total(cast.needed) },
  }
}

function holdsFor(world: World, cast: Cast): string {
  const day = expiryDay(cast)
  if (day === undefined)
    return lastsAScene(cast) ? 'holds for the scene' : cast.span ? 'permanent' : 'holds until you say'
  const left = day - today(world)
  return left === 1 ? 'holds until tomorrow' : `holds ${left} more days`
}

function granting(world: World, { grants, character }: Cast): string {
  if (!grants) return ''
  const names = grants.to.flatMap((id) => knownName(world, id) ?? [])
  return ` · ${describeGrants(grants.bonuses, grants.to.every((id) => id === character) ? [] : names)}`
}

function effectItems(world: World, cast: Cast): PendingItem[] {
  // Countermagic meets a cast as it lands. After that round, it takes unweaving.
  const landing = castActions(world, cast).filter(
    ({ call }) => cast.rolls.length > 0 && (call.type !== 'cast.counter' || isFresh(world, cast)),
  )
  const character = opponent(world, cast, (mage) => hasSpheres(mage, spheresToUnweave(cast)))
  const unweave = { label: 'Unweave', call: callOf(unweaveEffect, { cast: cast.id, character }), form: true }
  const actions: Action[] = [
    ...landing,
    { ...unweave, ...forMagesOnly(world) },
    { label: 'Let go', purpose: 'release', call: callOf(dropEffect, { cast: cast.id }), form: false },
  ]
  const unravelled = cast.unravelled > 0 ? `; ${cast.unravelled} of ${cast.successes} unwoven` : ''
  const item = itemOn(world, cast, holdsFor(world, cast) + unravelled + granting(world, cast), actions)
  if (cast.span !== undefined || durationOf(cast) < storytellerStep) return [item]
  const question: PendingItem = {
    key: `duration:${cast.id}`,
    list: 'owed',
    character: cast.character,
    title: cast.effect,
    detail: 'Its duration is the Storyteller’s to say.',
    actions: [{ label: 'Say how long', call: callOf(timeEffect, { cast: cast.id }), form: true }],
  }
  return [item, question]
}

function isFresh(world: World, cast: Cast): boolean {
  return doneThisRound(world, cast.character).includes(cast.id)
}

/** An instant effect stays for its round, while somebody may answer it or it has successes to spare. */
function instantItems(world: World, id: string): PendingItem[] {
  const cast = world.find(casts, id)
  if (cast?.status !== 'succeeded' || cast.lasting !== 'none') return []
  const landed = cast.damageKind
    ? `${total(damageOf(cast))} ${cast.damageKind} damage`
    : successes(cast.successes)
  return [itemOn(world, cast, `cast this round, with ${landed}`, castActions(world, cast))]
}

function backlashItems(mage: Mage): PendingItem[] {
  const { id: character, name, play } = mage
  const items: PendingItem[] = []
  if (play.backlash !== 'none') {
    const canDelay = !play.delayUsed && backlashAfter(mage, 'delay') !== undefined
    const note = {
      optional: 'Yours to call, or not.',
      owed: canDelay ? 'Delaying costs 1 Willpower.' : 'It has been delayed once.',
      delayed: 'Held off until the scene ends.',
    }[play.backlash]
    items.push({
      key: `backlash:${character}`,
      list: 'owed',
      character,
      title: `Backlash for ${name}`,
      detail: `${counted(total(backlashPool(mage)), 'die', 'dice')} at 6. ${note}`,
      urgent: play.backlash === 'owed',
      actions: [
        { label: 'Roll backlash', call: callOf(rollBacklash, { character }), form: true },
        ...(canDelay ? [{ label: 'Delay', call: callOf(delayBacklash, { character }) }] : []),
        ...(mayGoUnrolled(mage)
          ? [{ label: 'Let it pass', call: callOf(waiveBacklash, { character }) }]
          : []),
      ],
    })
  }
  const unrecorded = sum(play.unrecorded)
  if (unrecorded > 0) {
    items.push({
      key: `backlash-result:${character}`,
      list: 'owed',
      character,
      title: `What the backlash did to ${name}`,
      detail: `${successes(unrecorded)}: bashing damage or a Flaw; at worst a spirit, a Realm or Quiet.`,
      actions: [
        {
          label: 'Record result',
          call: callOf(recordBacklash, { character, level: unrecorded }),
          form: true,
        },
      ],
    })
  }
  return items
}

export function pending(world: World): PendingItem[] {
  const [current, everyone] = [world.all(casts), mages.all(world)]
  const { deeds } = thisRound.get(world)
  return [
    ...current.filter(({ status }) => isUnderWay(status)).map((cast) => castItem(world, cast)),
    ...everyone
      .filter(({ id }) => deeds.some(({ character }) => character === id))
      .flatMap(({ id }) => doneThisRound(world, id))
      .flatMap((id) => instantItems(world, id)),
    ...current.filter(({ lasting }) => lasting === 'running').flatMap((cast) => effectItems(world, cast)),
    ...everyone
      .filter(({ play }) => play.backlash !== 'none' || play.unrecorded.length > 0)
      .flatMap(backlashItems),
  ]
}

/** Downtime stops where a ritual's leader is due to roll, and at once for its botch. */
function ritualStop(world: World, cast: Cast): Appointment[] {
  const due = isUnderWay(cast.status) ? nextDue(cast) : undefined
  if (due === undefined) return []
  const { key, title, detail } = castItem(world, cast)
  const moves = nextMoves(cast.status).filter((move) => move !== 'resist')
  const day = cast.status === 'open' ? due : today(world)
  return [{ key, day, title, detail, actions: moves.flatMap((move) => actionsFor(world, move, cast)) }]
}

export function agenda(world: World): Appointment[] {
  const bleeds = mages.all(world).flatMap((mage): Appointment[] => {
    const days = daysToBleed(world, mage)
    if (days === undefined) return []
    return [
      {
        key: `bleed:${mage.id}`,
        character: mage.id,
        day: today(world) + days,
        title: `${mage.name}’s Paradox bleeds`,
        detail: 'One point',
        actions: [],
      },
    ]
  })
  const expiries = world.all(casts).flatMap((cast): Appointment[] => {
    const day = expiryDay(cast)
    if (day === undefined) return []
    return [
      {
        key: `expiry:${cast.id}`,
        day,
        title: `${cast.effect} ends`,
        detail: mages.find(world, cast.character)?.name ?? '',
        actions: [],
      },
    ]
  })
  return [...bleeds, ...expiries, ...world.all(casts).flatMap((cast) => ritualStop(world, cast))]
}
