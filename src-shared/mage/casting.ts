import { z } from 'zod'
import { defineCommand } from '../ledger/commands'
import { id } from '../ledger/fields'
import { advance, type Stage } from '../ledger/machines'
import { Refusal } from '../ledger/refusal'
import { total } from '../ledger/sum'
import type { Turn } from '../ledger/turn'
import { checkActive } from '../table/characters'
import { changePool } from '../table/pools'
import { diceRolled } from '../table/rolls'
import { tellBegin, tellEnd, tellRescue, tellRoll } from './cast-lines'
import { castingMachine, type CastingEvent } from './casting.machine'
import { castBegun, castEnded, castRescued, castRolled, casts, isUnderWay, stageOf, type Cast } from './casts'
import { readDice } from './dice'
import { castDifficulty, type Difficulty } from './difficulty'
import { intentFields, intentOf, rollFields, type RollFields } from './intent'
import { castParadox } from './paradox'
import { readRules } from './rules'
import { mages, type Mage } from './sheet'
import { sphereLevels, sphereNames, type Spheres } from './spheres'

const mostQuintessence = 3

/** Takes the machine's transition, or refuses in the cast's own words. */
function move(cast: Cast, event: CastingEvent): Stage<typeof castingMachine> {
  const next = advance(castingMachine, stageOf(cast), event)
  if (next) return next
  const why = { open: 'has no botch to rescue', 'botch-pending': 'has a botch to rescue or accept first' }
  throw new Refusal('state', `“${cast.effect}” ${why[cast.status as keyof typeof why] ?? 'is over'}.`, 'cast')
}

export function nextDifficulty(
  cast: Pick<Cast, 'spheres' | 'manner' | 'modifiers' | 'rolls' | 'rules'>,
  quintessence: number,
): Difficulty {
  const { spheres, manner, modifiers, rolls } = cast
  const earlier = rolls.map((roll) => roll.successes)
  return castDifficulty({ spheres, manner, modifiers, quintessence, earlier }, readRules(cast.rules))
}

function checkSpheres(turn: Turn, mage: Mage, spheres: Spheres): void {
  for (const [sphere, level] of sphereLevels(spheres)) {
    const known = mage.sheet.spheres[sphere] ?? 0
    const has = known === 0 ? `no ${sphereNames[sphere]}` : `${sphereNames[sphere]} ${known}`
    if (known < level) {
      turn.breach(
        `sphere:${mage.id}:${sphere}`,
        `${mage.name} has ${has}; this takes ${sphereNames[sphere]} ${level}.`,
        'spheres',
      )
    }
  }
}

function checkRoll(turn: Turn, cast: Cast, { name, sheet }: Mage, quintessence: number): void {
  const mostRolls = sheet.willpower + sheet.arete
  if (readRules(cast.rules).mage === 'm20' && cast.rolls.length >= mostRolls) {
    turn.breach(
      'roll-limit',
      `${name} can make ${mostRolls} rolls for one effect: Willpower plus Arete.`,
      'dice',
    )
  }
  if (quintessence > mostQuintessence) {
    turn.breach(
      'quintessence-limit',
      `One roll can take ${mostQuintessence} Quintessence at most.`,
      'quintessence',
    )
  } else if (quintessence > (sheet.avatar ?? Infinity)) {
    turn.breach('avatar', `${name}’s Avatar channels ${sheet.avatar} Quintessence a roll.`, 'quintessence')
  }
}

function roll(turn: Turn, id: string, fields: RollFields): void {
  const cast = turn.world.need(casts, id)
  const mage = mages.need(turn.world, cast.character)
  const { willpower, quintessence } = fields
  move(cast, { type: 'roll', successes: 0, botch: false })
  checkRoll(turn, cast, mage, quintessence)
  if (willpower)
    changePool(turn, mage.id, { pool: 'willpower', by: -1, reason: 'Bought a success', source: id })
  changePool(turn, mage.id, { pool: 'quintessence', by: -quintessence, reason: 'Eased a roll', source: id })

  const { terms, cancel } = nextDifficulty(cast, quintessence)
  const thrown = turn.dice(fields, mage.sheet.arete)
  const reading = readDice(thrown.faces, { difficulty: total(terms), cancel, willpower })
  const result = { successes: total(reading.successes), botch: reading.botch }
  const { value: status } = move(cast, { type: 'roll', ...result })
  turn.emit(
    diceRolled.of(mage.id, { game: 'mage', purpose: 'Casting', ...thrown, ...reading, difficulty: terms }),
  )
  turn.emit(
    castRolled.of(mage.id, { cast: id, status, dice: thrown.faces, difficulty: total(terms), ...result }),
  )
  if (!isUnderWay(status)) conclude(turn, turn.world.need(casts, id), status)
}

function conclude(turn: Turn, cast: Cast, status: Cast['status']): void {
  const ended = {
    rolls: cast.rolls.length,
    anyBotch: cast.rolls.some(({ botch }) => botch),
    botched: status === 'botched',
  }
  const terms = castParadox({ spheres: cast.spheres, manner: cast.manner, ...ended }, readRules(cast.rules))
  turn.emit(castEnded.of(cast.character, { cast: cast.id, status, paradox: total(terms) }))
  changePool(turn, cast.character, {
    pool: 'paradox',
    by: total(terms),
    reason: 'A cast ended',
    terms,
    source: cast.id,
  })
}

export const beginCast = defineCommand({
  type: 'cast.begin',
  summary: 'Begins a cast, with or without its first roll.',
  fields: { id: id.optional(), ...intentFields, roll: z.strictObject(rollFields).optional() },
  creates: true,
  subject: (command) => command.id,
  involves: (command) => [command.character],
  decide(turn, command) {
    const mage = mages.need(turn.world, command.character)
    checkActive(turn, mage)
    checkSpheres(turn, mage, command.spheres)
    turn.emit(castBegun.of(mage.id, { cast: command.id, ...intentOf(command) }))
    if (command.roll) roll(turn, command.id, command.roll)
  },
  tell: tellBegin,
})

export const rollCast = defineCommand({
  type: 'cast.roll',
  summary: 'Rolls Arete for an open cast.',
  fields: { cast: id, ...rollFields },
  subject: (command) => command.cast,
  decide: (turn, command) => roll(turn, command.cast, command),
  tell: tellRoll,
})

export const rescueCast = defineCommand({
  type: 'cast.rescue',
  summary: 'Keeps a botched cast going, for 1 Willpower and one banked success.',
  fields: { cast: id },
  subject: (command) => command.cast,
  decide(turn, command) {
    const cast = turn.world.need(casts, command.cast)
    const { value: status, context } = move(cast, { type: 'rescue' })
    changePool(turn, cast.character, {
      pool: 'willpower',
      by: -1,
      reason: 'Rescued a botch',
      source: cast.id,
    })
    turn.emit(
      castRescued.of(cast.character, { cast: cast.id, status, lost: cast.successes - context.successes }),
    )
  },
  tell: tellRescue,
})

export const endCast = defineCommand({
  type: 'cast.end',
  summary: 'Gives up an open cast, or lets its botch fall.',
  fields: { cast: id },
  subject: (command) => command.cast,
  decide(turn, command) {
    const cast = turn.world.need(casts, command.cast)
    conclude(turn, cast, move(cast, { type: 'end' }).value)
  },
  tell: tellEnd,
})
