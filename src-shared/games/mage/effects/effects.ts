import { defineCommand } from '@shared/ledger/deciding/command-types'
import { lapsing } from '@shared/ledger/deciding/reactions'
import { count, id, name, whole } from '@shared/ledger/input/fields'
import { advance, type Stage } from '@shared/ledger/deciding/machines'
import { Refusal } from '@shared/ledger/model/refusal'
import { sum, term } from '@shared/ledger/model/sum'
import { say, title } from '@shared/ledger/wording/telling'
import type { Decision } from '@shared/ledger/deciding/decision'
import { counted, successes } from '@shared/ledger/wording/words'
import { today } from '@shared/table/base/campaign/campaign-state'
import { daysPassed, endsFor, sceneEnded, storyEnded, type Ending } from '@shared/table/base/time/clock'
import { castBegun, effectChanged, effectEntered, effectTimed } from '../casting/cast-events'
import { casts } from '../casting/casts'
import type { Cast } from '../casting/cast'
import { manner, spheresUsed } from '../design/design'
import { durationName, permanentStep, sceneStep } from './durations'
import { effectMachine, type EffectEvent } from './effect.machine'
import { durationOf, expiryDay } from '../results/results'
import { campaignRules } from '../rules'
import { mages } from '../sheet'
import { describeSpheres } from '../spheres'
import { ownsWholeCast } from '../concert/senders'

/** Where the event would leave a lasting effect, or a refusal in its own words. */
export function effectAfter(cast: Cast, event: EffectEvent): Stage<typeof effectMachine> {
  const context = { strength: cast.successes, unravelled: cast.unravelled }
  const next = advance(effectMachine, { value: cast.lasting, context }, event)
  if (!next) throw new Refusal('state', `“${cast.effect}” is not a running effect.`, 'cast')
  return next
}

export function changeEffect(decision: Decision, cast: Cast, type: 'hold' | 'expire' | 'drop'): void {
  decision.emit(effectChanged.of(cast.character, { cast: cast.id, to: effectAfter(cast, { type }).value }))
}

/** A cast that has succeeded lasts from the moment it has a duration. */
export function takeHold(decision: Decision, id: string): void {
  const cast = decision.world.need(casts, id)
  if (cast.lasting === 'none' && durationOf(cast) > 0) changeEffect(decision, cast, 'hold')
}

/** Resistance can leave an effect no stronger than what an unweaver has already taken from it. */
export function endIfUnwoven(decision: Decision, id: string): void {
  const cast = decision.world.need(casts, id)
  if (cast.lasting !== 'running' || !campaignRules(decision.world).weakenedEffectUnweaves) return
  const { value: to } = effectAfter(cast, { type: 'unweave', successes: 0, botch: false })
  if (to !== cast.lasting) decision.emit(effectChanged.of(cast.character, { cast: id, to }))
}

export function lastsAScene(cast: Cast): boolean {
  return cast.span === undefined && durationOf(cast) === sceneStep
}

function expire(decision: Decision, isOver: (cast: Cast) => boolean): void {
  for (const cast of decision.world.all(casts)) {
    if (cast.lasting === 'running' && isOver(cast)) changeEffect(decision, cast, 'expire')
  }
}

function endSceneEffects(decision: Decision, ending: Ending): void {
  expire(decision, (cast) => lastsAScene(cast) && endsFor(ending, cast.character))
}

export const expiries = [
  lapsing(sceneEnded, endSceneEffects),
  lapsing(storyEnded, endSceneEffects),
  lapsing(daysPassed, (decision) =>
    expire(decision, (cast) => lastsAScene(cast) || (expiryDay(cast) ?? Infinity) <= today(decision.world)),
  ),
]

export const enterEffect = defineCommand({
  type: 'effect.enter',
  summary: 'Records an effect that was already running. It costs nothing.',
  fields: {
    id: id.optional(),
    character: id,
    effect: name,
    spheres: spheresUsed,
    manner: manner.default('coincidental'),
    successes: whole(1).default(1).describe('What an unweaving must reach.'),
    quintessence: count.describe('What an unweaver must match.'),
    duration: whole(1)
      .default(permanentStep)
      .describe('1 a scene, 2 a day, 3 a month, 4 six months, 5 and up the Storyteller’s word.'),
    days: whole(1).optional().describe('The days that it has left, where that is not its whole duration.'),
  },
  creates: true,
  subject: (command) => command.id,
  involves: (command) => [command.character],
  players: { hear: 'whole', outline: 'sentence', maySend: false },
  decide(
    decision,
    { id: cast, character, effect, spheres, manner, duration, days, successes, quintessence },
  ) {
    mages.need(decision.world, character)
    const needed = sum(term('As recorded', successes))
    decision.emit(castBegun.of(character, { cast, effect, spheres, manner, duration, modifiers: [], needed }))
    decision.emit(effectEntered.of(character, { cast, successes, quintessence }))
    takeHold(decision, cast)
    // Whoever enters an effect as permanent is the Storyteller, so nothing is left to ask.
    if (days !== undefined || duration >= permanentStep)
      decision.emit(effectTimed.of(character, { cast, ...(days && { days }) }))
  },
  tell: (command, telling) => ({
    sentence: say`${telling.name(command.character)} has ${title(command.effect)} running.`,
    detail: `${describeSpheres(command.spheres, mages.find(telling.after, command.character)?.sheet.names)}, ${successes(command.successes)}, ${command.days ? `${counted(command.days, 'day')} left` : durationName(command.duration)}`,
  }),
})

export const timeEffect = defineCommand({
  type: 'effect.time',
  summary: 'The Storyteller says how much longer a running effect lasts.',
  fields: { cast: id, days: whole(1).optional().describe('From today. Without them, it is permanent.') },
  subject: (command) => command.cast,
  players: { hear: 'whole', outline: 'nothing', maySend: false },
  decide(decision, { cast: id, days }) {
    const cast = decision.world.need(casts, id)
    effectAfter(cast, { type: 'time' })
    decision.emit(effectTimed.of(cast.character, { cast: id, ...(days && { days }) }))
  },
  tell: ({ cast, days }, telling) => ({
    sentence: say`${telling.title(cast)} ${days ? `will hold for ${counted(days, 'day')}` : 'is permanent'}.`,
  }),
})

export const dropEffect = defineCommand({
  type: 'effect.drop',
  summary: 'Ends a running effect before its time.',
  fields: { cast: id },
  subject: (command) => command.cast,
  players: { hear: 'whole', outline: 'sentence', maySend: ownsWholeCast },
  decide: (decision, { cast }) => changeEffect(decision, decision.world.need(casts, cast), 'drop'),
  tell: ({ cast }, telling) => ({ sentence: say`${telling.title(cast)} is let go.` }),
})
