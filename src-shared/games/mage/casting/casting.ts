import { z } from 'zod'
import { defineCommand } from '@shared/ledger/deciding/command-types'
import { id } from '@shared/ledger/input/fields'
import { total } from '@shared/ledger/model/sum'
import type { Decision } from '@shared/ledger/deciding/decision'
import { changePool } from '@shared/table/base/pools/pools'
import { targetOf } from '@shared/table/features/items/bonuses/targets'
import {
  antiMagickSpent,
  castBegun,
  castEnded,
  castRescued,
  castRolled,
  modifiersChanged,
} from './cast-events'
import { tellBegin, tellEnd, tellRescue, tellRoll } from './cast-lines'
import { casts, checkMove, isUnderWay, move } from './casts'
import type { Cast } from './cast'
import { assistanceDue, circumstancesOf, castersOf, poolOf, rollersOf } from '../concert/concert'
import { castDifficulty } from './difficulty'
import { takeHold } from '../effects/effects'
import {
  checkIntent,
  intentFields,
  intentOf,
  modifierTerms,
  rollFields,
  type RollFields,
} from '../design/intent'
import type { Modifier } from '../design/modifiers'
import { rollTrait, spendWillpower } from '../dice/throwing'
import { withInstruments } from '../items/instruments'
import { mages } from '../sheet'
import { paradoxOf } from '../paradox/paradox'
import { casterIn, checkBeginning, checkModifiers, checkRoll } from './requirements'
import { readRules } from '../rules'
import { isCaster, ownsWholeCast } from '../concert/senders'
import { castingRoll, spendQuintessence, wonderInCast } from '../items/in-casts'
import { checkMaySpendFrom } from '@shared/table/features/items/stores/drawing'
import { passDays } from '@shared/table/base/time/clock'
import { aidFrom, checkMayBeAided } from './aid'
import { daysToWait } from './rituals'

function changeModifiers(decision: Decision, id: string, modifiers: Modifier[]): void {
  const { world } = decision
  const { character } = world.need(casts, id)
  checkModifiers(decision, mages.need(world, character), modifiers)
  const terms = modifierTerms(withInstruments(world, character, modifiers))
  decision.emit(modifiersChanged.of(character, { cast: id, modifiers: terms }))
}

function roll(decision: Decision, id: string, fields: RollFields): void {
  if (fields.modifiers) changeModifiers(decision, id, fields.modifiers)
  const cast = decision.world.need(casts, id)
  const rules = readRules(cast.rules, decision.world.revision)
  const { willpower, quintessence } = fields
  checkMove(cast, 'roll')
  passDays(decision, daysToWait(decision.world, cast, fields.character))
  const mage = casterIn(decision, cast, fields.character)
  checkRoll(decision, cast, mage, quintessence, rules)
  if (willpower) spendWillpower(decision, mage.id, rules, id)
  spendQuintessence(decision, cast, mage, quintessence)

  const circumstances = circumstancesOf(decision.world, cast, mage, fields, rules)
  const { terms, cancel } = castDifficulty(cast, circumstances, rules)
  const made = rollTrait(decision, castingRoll(decision.world, cast, mage, fields), fields, {
    purpose: 'Casting',
    pool: poolOf(cast, mage),
    difficulty: terms,
    cancel,
    specialty: cast.specialty,
    rules,
  })
  const assisted = made.botch ? 0 : assistanceDue(cast)
  const { value: status } = move(cast, {
    type: 'roll',
    successes: made.successes + assisted,
    botch: made.botch,
  })
  const extras = { ...(quintessence > 0 && { quintessence }), ...(assisted > 0 && { assisted }) }
  decision.emit(castRolled.of(mage.id, { cast: id, status, difficulty: total(terms), ...made, ...extras }))
  if (circumstances.antiMagick > 0) decision.emit(antiMagickSpent.of(mage.id, {}))
  if (!isUnderWay(status)) conclude(decision, decision.world.need(casts, id), status)
}

function conclude(decision: Decision, cast: Cast, status: Cast['status']): void {
  const rules = readRules(cast.rules, decision.world.revision)
  for (const caster of castersOf(cast)) {
    const terms = paradoxOf(cast, caster, rollersOf(cast), status === 'botched', rules)
    const paradox = total(terms)
    if (caster === cast.character) decision.emit(castEnded.of(caster, { cast: cast.id, status, paradox }))
    changePool(decision, caster, {
      pool: 'paradox',
      by: paradox,
      reason: 'A cast ended',
      terms,
      source: cast.id,
    })
  }
  if (status === 'succeeded') takeHold(decision, cast.id)
}

export const beginCast = defineCommand({
  type: 'cast.begin',
  summary: 'Begins a cast, with or without its first roll.',
  fields: { id: id.optional(), ...intentFields, roll: z.strictObject(rollFields).optional() },
  check: checkIntent,
  creates: true,
  subject: (command) => command.id,
  involves: (command) => [
    command.character,
    ...command.participants.map(({ character }) => character),
    ...(command.grantsTo ?? []),
  ],
  /** A bonus that is granted to one character names the trait as her sheet spells it. */
  respell(command, spell, { owner, within }) {
    const { grants } = intentOf(command)
    if (within || !grants?.to.every((id) => id === owner)) return command
    return {
      ...command,
      grants: grants.bonuses.map((one) => (targetOf(one.on) ? one : { ...one, on: spell(one.on) })),
    }
  },
  players: {
    hear: 'whole',
    outline: 'sentence',
    maySend(seat, { character, participants, cultOwner, roll, wonder, aidedBy }) {
      const others = participants.map((participant) => participant.character)
      seat.own(character, ...others, cultOwner ?? character, roll?.character ?? character)
      if (aidedBy) checkMayBeAided(seat, aidedBy)
      if (wonder) checkMaySpendFrom(seat, wonder)
    },
  },
  decide(decision, command) {
    checkBeginning(decision, command)
    const modifiers = withInstruments(decision.world, command.character, command.modifiers)
    decision.emit(
      castBegun.of(command.character, {
        cast: command.id,
        ...intentOf({ ...command, modifiers }),
        ...wonderInCast(decision.world, command.wonder),
        ...aidFrom(decision.world, command.aidedBy),
      }),
    )
    if (command.roll) roll(decision, command.id, command.roll)
  },
  tell: tellBegin,
})

export const rollCast = defineCommand({
  type: 'cast.roll',
  summary: 'Rolls Arete for an open cast.',
  fields: { cast: id, ...rollFields },
  subject: (command) => command.cast,
  involves: (command) => [command.character],
  players: { hear: 'whole', outline: 'sentence', maySend: isCaster, actor: 'character' },
  decide: (decision, command) => roll(decision, command.cast, command),
  tell: tellRoll,
})

export const rescueCast = defineCommand({
  type: 'cast.rescue',
  summary: 'Keeps a botched cast going, for 1 Willpower and one banked success.',
  fields: { cast: id, character: id.optional().describe('The equal who pays; else the leader.') },
  subject: (command) => command.cast,
  involves: (command) => [command.character],
  players: { hear: 'whole', outline: 'sentence', maySend: isCaster, actor: 'character' },
  decide(decision, command) {
    const cast = decision.world.need(casts, command.cast)
    const { value: status, context } = move(cast, { type: 'rescue' })
    const payer = casterIn(decision, cast, command.character).id
    changePool(decision, payer, { pool: 'willpower', by: -1, reason: 'Rescued a botch', source: cast.id })
    decision.emit(castRescued.of(payer, { cast: cast.id, status, lost: cast.successes - context.successes }))
  },
  tell: tellRescue,
})

export const endCast = defineCommand({
  type: 'cast.end',
  summary: 'Gives up an open cast, or lets its botch fall.',
  fields: { cast: id },
  subject: (command) => command.cast,
  players: { hear: 'whole', outline: 'sentence', maySend: ownsWholeCast },
  decide(decision, command) {
    const cast = decision.world.need(casts, command.cast)
    conclude(decision, cast, move(cast, { type: 'end' }).value)
  },
  tell: tellEnd,
})
