import { z } from 'zod'
import { defineCommand } from '@shared/ledger/deciding/command-types'
import { amount, id, list, whole } from '@shared/ledger/input/fields'
import { nobody } from '@shared/ledger/model/events'
import { Refusal } from '@shared/ledger/model/refusal'
import type { World } from '@shared/ledger/model/world'
import { characters } from '@shared/table/base/characters/characters'
import type { Game } from '@shared/table/base/game'
import { addedFieldsOf } from '@shared/table/base/rolls/plain/rolling-games'
import { tellAdjust, tellBegin, tellEnd, tellJoin, tellLeave, tellNext } from './fight-lines'
import {
  currentFight,
  fightBegun,
  fighterAsked,
  fighterLeft,
  fights,
  initiativeChanged,
  initiativeOf,
} from './fights'
import { checkEntrant, entrantFields, entrantOptions, idsOf } from './entrants'
import { checkFit, enter } from './initiative'
import type { Sharers } from './line-up'
import { dealingFields, dealTurn } from './dealing'
import { closeFight, openFight } from './turns'

function checkOnce(ids: string[], field: string): void {
  if (new Set(ids).size < ids.length) throw new Refusal('input', 'Someone is listed twice.', field)
}

function checkFighting(world: World, fight: string, character: string): void {
  const open = openFight(world, fight)
  const { name } = world.need(characters, character)
  if (initiativeOf(open, character) === undefined)
    throw new Refusal('state', `${name} is not in the fight.`, 'character')
}

function movers(command: Sharers & { fight: string }): unknown {
  return [command.fight, idsOf(command)]
}

function endedTurn({ fight, round, turn }: { fight: string; round?: number; turn?: string }): unknown {
  return [fight, round, turn]
}

export function beginFight(games: readonly Game[]) {
  return defineCommand({
    type: 'fight.begin',
    summary: 'Begins a fight, with everyone’s initiative.',
    fields: {
      id: id.optional(),
      order: list(
        z.strictObject({ ...entrantFields, ...entrantOptions(games), ...addedFieldsOf(games) }),
      ).default([]),
      ask: list(id)
        .optional()
        .describe('Who will give her own initiative, with `fight.join`. The first turn waits for them.'),
      dealt: dealingFields.dealt,
    },
    meant: { dealt: ({ order, ask }) => (ask ? [order, ask] : order) },
    check({ order, ask = [] }) {
      checkOnce([...order.flatMap(idsOf), ...ask], 'order')
      order.forEach((one, index) => checkEntrant(one, `order.${index}.`))
    },
    creates: true,
    subject: (command) => command.id,
    players: { hear: 'whole', outline: 'whole', maySend: false },
    decide(decision, command) {
      const { id: fight, order, ask = [] } = command
      if (currentFight(decision.world))
        throw new Refusal('state', 'A fight is under way. Join it, or end it first.')
      order.forEach((one, index) => checkFit(games, decision, one, `order.${index}.`))
      for (const character of ask) checkFit(games, decision, { character, initiative: 0 })
      decision.emit(fightBegun.of(nobody, { fight }))
      for (const character of ask) decision.emit(fighterAsked.of(character, { fight }))
      for (const one of order) enter(games, decision, fight, one)
      dealTurn(decision, command, fight, { type: 'join' })
    },
    tell: (_, telling) => tellBegin(telling),
  })
}

export function joinFight(games: readonly Game[]) {
  return defineCommand({
    type: 'fight.join',
    summary: 'Brings someone into the fight, or replaces her initiative.',
    fields: {
      fight: id,
      ...entrantFields,
      ...entrantOptions(games),
      ...addedFieldsOf(games),
      dealt: dealingFields.dealt,
    },
    meant: { dealt: movers },
    check(one) {
      checkOnce(idsOf(one), 'also')
      checkEntrant(one)
    },
    subject: (command) => command.fight,
    involves: idsOf,
    players: {
      hear: 'whole',
      outline: 'whole',
      maySend(seat, { fight, character, also, initiative }) {
        seat.own(character)
        seat.only(
          seat.see(fights, fight).asked?.includes(character),
          'A player joins a fight only when she is asked to.',
        )
        seat.only(!also && initiative === undefined, 'A player rolls for her own initiative.', 'initiative')
      },
    },
    decide(decision, command) {
      const { id } = openFight(decision.world, command.fight)
      checkFit(games, decision, command)
      enter(games, decision, id, command)
      dealTurn(decision, command, id, { type: 'join' })
    },
    tell: tellJoin,
  })
}

export const leaveFight = defineCommand({
  type: 'fight.leave',
  summary: 'Takes someone out of the fight. If it is her turn, the turn moves on.',
  fields: {
    fight: id,
    character: id,
    also: list(id).optional().describe('Others who leave with her.'),
    ...dealingFields,
  },
  meant: { dealt: movers, endsRound: movers },
  check: (command) => checkOnce(idsOf(command), 'also'),
  subject: (command) => command.fight,
  involves: idsOf,
  players: { hear: 'whole', outline: 'whole', maySend: false },
  decide(decision, command) {
    const { fight } = command
    const { turn, asked = [] } = openFight(decision.world, fight)
    const leavers = idsOf(command)
    for (const character of leavers) {
      if (!asked.includes(character)) checkFighting(decision.world, fight, character)
      decision.emit(fighterLeft.of(character, { fight }))
    }
    // The first turn may have been waiting for her.
    if (turn === null && asked.length > 0) return dealTurn(decision, command, fight, { type: 'join' })
    dealTurn(decision, command, fight, {
      type: 'leave',
      character: leavers.find((id) => id === turn) ?? command.character,
    })
  },
  tell: tellLeave,
})

export const nextTurn = defineCommand({
  type: 'fight.next',
  summary: 'Ends the turn, and the round too if all have acted.',
  fields: {
    fight: id,
    round: whole(1).optional().describe('The round that you mean. In any other, the call is refused.'),
    turn: id.optional().describe('Whose turn you mean to end. On anyone else’s, the call is refused.'),
    ...dealingFields,
  },
  meant: { round: ({ fight }) => fight, turn: ({ fight }) => fight, dealt: endedTurn, endsRound: endedTurn },
  subject: (command) => command.fight,
  players: {
    hear: 'whole',
    outline: 'whole',
    maySend: (seat, { fight }) =>
      seat.only(seat.plays(seat.see(fights, fight).turn ?? undefined), 'A player ends only her own turn.'),
  },
  decide(decision, command) {
    const fight = openFight(decision.world, command.fight)
    // A stored command has recorded what it dealt, and stands even if a correction has since moved the turn.
    if (!command.dealt) {
      const round = decision.meant(command, 'round', () => fight.round)
      const turn = decision.meant(command, 'turn', () => fight.turn ?? undefined) ?? null
      if (round !== fight.round || turn !== fight.turn)
        throw new Refusal('state', 'That is not the turn that is under way, so nothing was ended.', 'turn')
    }
    dealTurn(decision, command, fight.id, { type: 'next' })
  },
  tell: tellNext,
})

export const endFight = defineCommand({
  type: 'fight.end',
  summary: 'Ends the fight. The scene goes on.',
  fields: { fight: id },
  subject: (command) => command.fight,
  players: { hear: 'whole', outline: 'nothing', maySend: false },
  decide: (decision, { fight }) => closeFight(decision, fight),
  tell: tellEnd,
})

export const adjustInitiative = defineCommand({
  type: 'initiative.adjust',
  summary: 'Raises or lowers someone’s initiative. The turn stays where it is.',
  fields: { fight: id, character: id, by: amount },
  subject: (command) => command.fight,
  involves: (command) => [command.character],
  players: { hear: 'whole', outline: 'nothing', maySend: false },
  decide(decision, { fight, character, by }) {
    checkFighting(decision.world, fight, character)
    decision.emit(initiativeChanged.of(character, { fight, by }))
  },
  tell: tellAdjust,
})
