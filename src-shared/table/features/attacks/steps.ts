import { z } from 'zod'
import type { Sender } from '@shared/ledger/deciding/command-sight'
import { defineCommand } from '@shared/ledger/deciding/command-types'
import type { Decision } from '@shared/ledger/deciding/decision'
import { id } from '@shared/ledger/input/fields'
import { Refusal } from '@shared/ledger/model/refusal'
import { sum, term, total, type Sum } from '@shared/ledger/model/sum'
import type { World } from '@shared/ledger/model/world'
import { counted } from '@shared/ledger/wording/words'
import { decidingUnder } from '@shared/table/base/campaign/kept-rules'
import { characters } from '@shared/table/base/characters/characters'
import type { Game } from '@shared/table/base/game'
import { checkRoll } from '@shared/table/base/rolls/plain/make-roll'
import { isTotal, type RollTerms } from '@shared/table/base/rolls/roll-fields'
import { savedSoakField } from '../health/soak/soak'
import { isUsual } from '../health/soak/usual-soak'
import { healthIn, inflict } from '../health/wounds'
import { isHiddenEnemys, items } from '../items/items'
import { tellStep } from './wording/attack-lines'
import { combatIn } from './attack-rules'
import {
  attackBegun,
  attackCounted,
  attackMoved,
  attacks,
  isAwaited,
  move,
  rollerOf,
  type Attack,
  type Step,
} from './attacks'
import { checkOpening, firstWeaponOf, openingOf } from './opening'
import { checkNotSounding, diceOf, diceOffered, poolOf, rollStep, soakAgainst, stepDue } from './step-rolls'
import { openingFields, stepRollFields } from './attack-fields'

type Games = readonly Game[]

function count(decision: Decision, who: string, change: Parameters<typeof attackCounted.of>[1]): Attack {
  decision.emit(attackCounted.of(who, change))
  return decision.world.need(attacks, change.attack)
}

/** Ends a step: records where it leaves the attack, what the game adds, and the dice that are due next. */
function finish(
  games: Games,
  decision: Decision,
  attack: Attack,
  step: Step,
  progress: Pick<Attack, 'status' | 'answer' | 'fate'>,
): void {
  decision.emit(attackMoved.of(rollerOf(attack, step), { attack: attack.id, ...progress }))
  const moved = decision.world.need(attacks, attack.id)
  const combat = combatIn(games, attack.game)
  combat.attacks.afterStep?.(decidingUnder(decision, attack.rules), moved, step)
  const due = stepDue(decision.world.need(attacks, attack.id))
  if (!due) return
  const dice = diceOf(combat, decision.world, { ...moved, unseenDice: 0 }, due)
  decision.emit(diceOffered(games).of(rollerOf(attack, due), { attack: attack.id, dice }))
}

/** Marks the damage that was rolled, and any `more`, on the target's track. Returns the levels that got through. */
export function wound(decision: Decision, attack: Attack, more: Sum = [], soaked?: number): number {
  const damage = sum(term('Damage rolled', attack.damage), ...more)
  inflict(decision, attack.defender, { kind: attack.damageKind, damage, soaked, from: attack.id })
  return Math.max(0, total(damage) - (soaked ?? 0))
}

/** Deals the damage, and says what became of the target. */
function land(
  games: Games,
  decision: Decision,
  attack: Attack,
  { dice = [], soaked }: { dice?: Sum; soaked?: number },
): Attack['fate'] {
  const rules = combatIn(games, attack.game).attacks
  const levels =
    rules.land?.(decidingUnder(decision, attack.rules), attack, dice) ?? wound(decision, attack, [], soaked)
  count(decision, attack.defender, { attack: attack.id, levels })
  if (levels === 0) return 'unharmed'
  return healthIn(decision.world, attack.defender)?.down ? 'down' : 'wounded'
}

/** The attack, once it is known that the step is this seat's to take. */
function hersToTake(seat: Sender, id: string, step: Step): Attack {
  const attack = seat.see(attacks, id)
  seat.own(rollerOf(attack, step))
  return attack
}

function isBlind({ attack }: { attack: string }, seen: World): boolean {
  return seen.find(attacks, attack)?.shown !== undefined
}

function rollerAt(step: Step): (command: { attack: string }, world: World) => string | undefined {
  return (command, world) => {
    const attack = world.find(attacks, command.attack)
    return attack && rollerOf(attack, step)
  }
}

export function beginAttack(games: Games) {
  return defineCommand({
    type: 'attack.begin',
    summary: 'Rolls to hit someone, with a weapon or unarmed.',
    fields: { id: id.optional(), ...openingFields(games), ...stepRollFields(games) },
    meant: { firstWeapon: ({ character, weapon, unarmed }) => [character, weapon ?? null, unarmed ?? false] },
    check(command) {
      checkOpening(command)
      checkRoll(undefined, command)
    },
    creates: true,
    subject: (command) => command.id,
    involves: ({ character, defender }) => [character, defender],
    players: {
      hear: 'whole',
      outline: 'whole',
      isBlind: ({ defender }, seen) => seen.isOutlined(characters, defender),
      maySend(seat, { character, weapon }) {
        seat.own(character)
        // A refusal for the wrong number of dice would otherwise tell her a hidden enemy's weapon's numbers.
        if (weapon !== undefined)
          seat.only(!isHiddenEnemys(seat.world, seat.see(items, weapon)), 'That item is another’s.', 'weapon')
      },
    },
    decide(decision, command) {
      const { world } = decision
      const { id, character } = command
      const firstWeapon = decision.meant(command, 'firstWeapon', () => firstWeaponOf(games, world, command))
      const opening = openingOf(games, decision, world, { ...command, firstWeapon })
      decision.emit(attackBegun.of(character, { attack: id, ...opening }))
      const { successes, botch } = rollStep(games, decision, world.need(attacks, id), 'begin', command)
      const attack = count(decision, character, { attack: id, successes })
      const isHit = !botch && combatIn(games, attack.game).attacks.isHit(attack)
      finish(games, decision, attack, 'begin', { status: move(attack, { type: 'roll', isHit }) })
    },
    tell: (command, telling) => tellStep(games, 'begin', { ...command, attack: command.id }, telling),
  })
}

function defend(games: Games, decision: Decision, attack: Attack, call: RollTerms): Attack {
  const rules = combatIn(games, attack.game).attacks
  if (rules.raiseDefence) {
    const terms = rules.raiseDefence(decidingUnder(decision, attack.rules), attack, call)
    return count(decision, attack.defender, { attack: attack.id, terms })
  }
  const parried = Math.min(attack.successes, rollStep(games, decision, attack, 'defend', call).successes)
  return count(decision, attack.defender, { attack: attack.id, successes: 0 - parried })
}

export function defendAttack(games: Games) {
  return defineCommand({
    type: 'attack.defend',
    summary: 'The target’s one answer to a hit: a defence, or none.',
    fields: {
      attack: id,
      decline: z.boolean().optional().describe('She takes the blow.'),
      ...stepRollFields(games),
    },
    check(command) {
      checkRoll(undefined, command)
      if (command.decline && (command.dice || isTotal(command) || command.willpower))
        throw new Refusal('input', 'Someone who declines to defend rolls nothing.', 'decline')
    },
    partsOf: rollerAt('defend'),
    subject: (command) => command.attack,
    players: {
      hear: 'whole',
      outline: 'whole',
      isBlind,
      maySend: (seat, { attack }) => void hersToTake(seat, attack, 'defend'),
    },
    decide(decision, command) {
      const found = decision.world.need(attacks, command.attack)
      // Refuses a step that is out of turn, before any dice.
      move(found, { type: 'defend', isHit: true })
      const attack = command.decline ? found : defend(games, decision, found, command)
      const isHit = combatIn(games, attack.game).attacks.isHit(attack)
      const status = move(attack, { type: 'defend', isHit })
      finish(games, decision, attack, 'defend', { status, answer: command.decline ? 'declined' : 'defended' })
    },
    tell: (command, telling) => tellStep(games, 'defend', command, telling),
  })
}

export function rollDamage(games: Games) {
  return defineCommand({
    type: 'attack.damage',
    summary: 'Rolls a hit’s damage. It lands at once unless the target can soak it.',
    fields: {
      attack: id,
      ...stepRollFields(games),
      landed: z.boolean().optional().describe('The app keeps here whether the wound landed without a soak.'),
    },
    meant: { landed: ({ attack }) => attack },
    partsOf: rollerAt('damage'),
    check: (command) => checkRoll(undefined, command),
    subject: (command) => command.attack,
    players: {
      hear: 'whole',
      outline: 'whole',
      isBlind,
      checkBlind: (command, world) =>
        checkNotSounding(games, world, world.need(attacks, command.attack), command),
      maySend(seat, command) {
        const attack = hersToTake(seat, command.attack, 'damage')
        const { name } = seat.see(characters, attack.defender)
        seat.only(!isAwaited(seat.world, attack), `${name} has yet to defend or take it.`)
        seat.only(isUsual(command), 'A player rolls the damage that her attack gives her.', 'pool')
        checkNotSounding(games, seat.world, attack, command)
      },
    },
    decide(decision, command) {
      const { world } = decision
      const found = world.need(attacks, command.attack)
      move(found, { type: 'damage', isSoakDue: false })
      const combat = combatIn(games, found.game)
      const dice = poolOf(combat, world, found, 'damage', command, decision.isNewInput)
      const { successes: damage } = rollStep(games, decision, found, 'damage', command)
      const attack = count(decision, found.character, { attack: found.id, damage })
      const soakDice = total(soakAgainst(combat, world, attack).dice)
      const canSoak = damage > 0 && soakDice > 0
      const isSoakDue = !decision.meant(command, 'landed', () => !canSoak) && canSoak
      if (canSoak && !isSoakDue)
        decision.breach(
          'soak-due',
          `${world.need(characters, attack.defender).name} has ${counted(soakDice, 'die', 'dice')} to soak this with, and it landed without a soak.`,
          'landed',
        )
      const status = move(attack, { type: 'damage', isSoakDue })
      const progress = isSoakDue ? { status } : { status, fate: land(games, decision, attack, { dice }) }
      finish(games, decision, attack, 'damage', progress)
    },
    tell: (command, telling) => tellStep(games, 'damage', command, telling),
  })
}

export function soakAttack(games: Games) {
  return defineCommand({
    type: 'attack.soak',
    summary: 'The target’s soak roll. What is left of the damage lands.',
    fields: { attack: id, ...stepRollFields(games), savedSoak: savedSoakField },
    meant: { savedSoak: (command) => [command.attack, isUsual(command)] },
    partsOf: rollerAt('soak'),
    check: (command) => checkRoll(undefined, command),
    subject: (command) => command.attack,
    players: {
      hear: ({ savedSoak, ...command }) => command,
      outline: 'whole',
      isBlind,
      maySend(seat, command) {
        hersToTake(seat, command.attack, 'soak')
        seat.only(isUsual(command), 'A player soaks with what her sheet gives her.', 'pool')
      },
    },
    decide(decision, command) {
      const attack = decision.world.need(attacks, command.attack)
      const status = move(attack, { type: 'soak' })
      decision.meant(command, 'savedSoak', () =>
        isUsual(command)
          ? soakAgainst(combatIn(games, attack.game), decision.world, attack).saved
          : undefined,
      )
      const { successes } = rollStep(games, decision, attack, 'soak', command)
      const fate = land(games, decision, attack, { soaked: successes })
      finish(games, decision, attack, 'soak', { status, fate })
    },
    tell: (command, telling) => tellStep(games, 'soak', command, telling),
  })
}
