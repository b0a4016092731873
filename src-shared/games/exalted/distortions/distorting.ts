import { defineCommand } from '@shared/ledger/deciding/command-types'
import { on } from '@shared/ledger/deciding/reactions'
import { id, name, whole } from '@shared/ledger/input/fields'
import { Refusal } from '@shared/ledger/model/refusal'
import { total } from '@shared/ledger/model/sum'
import { say, shownSum, type Telling, type Told } from '@shared/ledger/wording/telling'
import type { Decision } from '@shared/ledger/deciding/decision'
import { checkActive } from '@shared/table/base/characters/characters'
import { takeAction } from '../spells/actions'
import { checkThrow } from '@shared/table/base/rolls/roll-fields'
import type { Sender } from '@shared/ledger/deciding/command-sight'
import { firstRoll, rollFields, rollOccult, type RollFields } from '../dice/dice'
import type { DistortionEvent, DistortionStatus } from './distortion.machine'
import {
  distortionAfter,
  distortionBegun,
  distortionDifficulty,
  distortionEnded,
  forDistortion,
  distortionRolled,
  distortions,
  outcomeOfDistortion,
  spellDistorted,
  type Distortion,
} from './distortions'
import { withPool } from '../lines'
import { progressOf } from '../dice/progress'
import { checkInitiated, sorcerers } from '../sheet'
import { keepsKnownCost, lookUp, noteCost } from '../spells/spellbook'
import { checkCanWorkSorcery } from '../able'
import { effectEnded, needCast, spells } from '../spells/spells'

function move(distortion: Distortion, event: DistortionEvent): DistortionStatus {
  const status = distortionAfter(distortion, event)
  if (!status)
    throw new Refusal('state', `The attempt to distort “${distortion.name}” is over.`, 'distortion')
  return status
}

function abandon(decision: Decision, distortion: Distortion): void {
  decision.emit(
    distortionEnded.of(distortion.character, {
      distortion: distortion.id,
      status: move(distortion, { type: 'abandon' }),
    }),
  )
}

function roll(decision: Decision, id: string, fields: RollFields): void {
  const distortion = decision.world.need(distortions, id)
  const sorcerer = sorcerers.need(decision.world, distortion.character)
  move(distortion, { type: 'roll', progress: 0, botch: false })
  takeAction(decision, sorcerer, 'opposed')
  const difficulty = distortionDifficulty(distortion.circle)
  const { successes, botch } = rollOccult(decision, sorcerer, fields, {
    purpose: 'Distortion',
    source: id,
    difficulty,
    use: forDistortion(sorcerer, distortion.name),
  })
  const progress = progressOf(successes, total(difficulty), distortion.rule)
  const status = move(distortion, { type: 'roll', progress: total(progress), botch })
  decision.emit(distortionRolled.of(sorcerer.id, { distortion: id, progress }))
  if (status !== 'open') decision.emit(distortionEnded.of(sorcerer.id, { distortion: id, status }))
  const spell = decision.world.need(spells, distortion.spell)
  if (status === 'distorted') decision.emit(spellDistorted.of(spell.character, { spell: spell.id }))
}

function told(
  id: string,
  telling: Telling,
  verb: string,
  { roll, known }: { roll?: RollFields; known?: { character: string; spell: string } } = {},
): Told {
  const parties = known ?? telling.after.find(distortions, id)
  const live = telling.asLeft(distortions, id)
  const progress = telling.first(distortionRolled)?.data.progress
  const words = {
    sentence: parties
      ? say`${telling.name(parties.character)} ${live?.status === 'distorted' ? 'distorts' : verb} ${telling.title(parties.spell)}.`
      : say`Someone ${verb} a spell.`,
    outcome: live && outcomeOfDistortion(live),
    sums: progress?.length ? [shownSum('Progress', progress)] : [],
  }
  return live ? withPool(words, telling, roll, (roller) => forDistortion(roller, live.name)) : words
}

function ownsDistortion(seat: Sender, { distortion }: { distortion: string }): void {
  seat.own(seat.see(distortions, distortion).character)
}

export const beginDistortion = defineCommand({
  type: 'distortion.begin',
  summary: 'Sets out to distort a cast spell within short range. Each sorcerer has one attempt at a casting.',
  fields: {
    id: id.optional(),
    character: id,
    spell: id,
    goal: whole(1, 1000)
      .optional()
      .describe('From the spell’s text. Without it, the goal last typed for that spell.'),
    lookedUp: whole(1, 1000)
      .optional()
      .describe('Without `goal`: the one that was remembered. The app records it.'),
    effect: name.optional().describe('What distorting it does.'),
    roll: firstRoll,
  },
  check: ({ roll }) => checkThrow(roll, 'roll.'),
  creates: true,
  subject: (command) => command.id,
  involves: (command) => [command.character, command.spell],
  meant: { lookedUp: ({ character, spell }) => [character, spell] },
  players: {
    hear: 'whole',
    outline: 'sentence',
    maySend(seat, { character, spell, goal }) {
      seat.own(character)
      keepsKnownCost(seat, character, { name: seat.see(spells, spell).name, distortionGoal: goal })
    },
    actor: 'character',
  },
  decide(decision, command) {
    const sorcerer = sorcerers.need(decision.world, command.character)
    const spell = needCast(decision.world, command.spell, 'spell')
    const goal =
      command.goal ??
      decision.meant(command, 'lookedUp', () => lookUp(decision.world, spell.name, sorcerer).distortionGoal)
    if (!goal)
      throw new Refusal(
        'input',
        `The goal for distorting “${spell.name}” is not known yet. Give it${decision.isFromSeat ? '' : ' once, and the campaign remembers'}.`,
        'goal',
      )
    checkActive(decision, sorcerer)
    checkCanWorkSorcery(decision, decision.world, sorcerer.id)
    checkInitiated(decision, sorcerer, spell.circle, 'character')
    if (spell.duration === 'instant')
      decision.breach(
        'immune',
        `“${spell.name}” was over in an instant, and left nothing to distort.`,
        'spell',
      )
    if (spell.duration === 'summoning')
      decision.breach(
        'immune',
        `What “${spell.name}” called up does not depend on the spell, so it cannot be distorted.`,
        'spell',
      )
    if (spell.challengers.includes(sorcerer.id))
      decision.breach('second-try', `${sorcerer.name} has already had an attempt at this casting.`, 'spell')
    if (command.goal) noteCost(decision, sorcerer.id, { name: spell.name, distortionGoal: goal })
    decision.emit(distortionBegun.of(sorcerer.id, { distortion: command.id, spell: spell.id, goal }))
    if (command.roll) roll(decision, command.id, command.roll)
  },
  tell: (command, telling) => ({
    ...told(command.id, telling, 'sets out to distort', { roll: command.roll, known: command }),
    detail: command.effect,
  }),
})

export const rollDistortion = defineCommand({
  type: 'distortion.roll',
  summary: 'Makes the next of a distortion’s five rolls.',
  fields: { distortion: id, ...rollFields },
  check: (fields) => checkThrow(fields),
  subject: (command) => command.distortion,
  players: { hear: 'whole', outline: 'sentence', maySend: ownsDistortion },
  decide: (decision, command) => roll(decision, command.distortion, command),
  tell: ({ distortion, ...roll }, telling) => told(distortion, telling, 'tries to distort', { roll }),
})

export const abandonDistortion = defineCommand({
  type: 'distortion.abandon',
  summary: 'Gives up a distortion. It counts as the sorcerer’s one attempt.',
  fields: { distortion: id },
  subject: (command) => command.distortion,
  players: { hear: 'whole', outline: 'sentence', maySend: ownsDistortion },
  decide: (decision, { distortion }) => abandon(decision, decision.world.need(distortions, distortion)),
  tell: ({ distortion }, telling) => told(distortion, telling, 'gives up distorting'),
})

export const afterEffect = on(effectEnded, (decision, { spell }) => {
  for (const distortion of decision.world.all(distortions))
    if (distortion.spell === spell) abandon(decision, distortion)
})
