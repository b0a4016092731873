import type { Decision } from '@shared/ledger/deciding/decision'
import { advance, allows, type Stage } from '@shared/ledger/deciding/machines'
import { on } from '@shared/ledger/deciding/reactions'
import { nobody } from '@shared/ledger/model/events'
import { Refusal } from '@shared/ledger/model/refusal'
import type { World } from '@shared/ledger/model/world'
import { endsFor, roundEnded, sceneEnded } from '../time/clock'
import { fightMachine, type FightEvent } from './fight.machine'
import {
  currentFight,
  fightEnded,
  fightRoundBegun,
  fights,
  orderOf,
  turnGiven,
  turnTaken,
  type Fight,
} from './fights'

type Move = { type: Exclude<FightEvent['type'], 'leave'> } | { type: 'leave'; character: string }

function stageOf({ status, round, turn, acted }: Fight): Stage<typeof fightMachine> {
  return { value: status, context: { round, turn, acted } }
}

const over = (): Refusal => new Refusal('state', 'That fight is over.', 'fight')

/** The fight, if the machine still lets people join it and leave it. */
export function openFight(world: World, id: string): Fight {
  const fight = world.need(fights, id)
  if (!allows(fightMachine, stageOf(fight), { type: 'join', able: [] })) throw over()
  return fight
}

/** Takes the machine's transition, once the fighters and their initiatives are as the entry leaves them. */
export function moveFight(decision: Decision, id: string, move: Move): void {
  const fight = decision.world.need(fights, id)
  const able = orderOf(decision.world, fight).flatMap(({ character, out }) => (out ? [] : character))
  const next = advance(fightMachine, stageOf(fight), { ...move, able })
  if (!next) throw over()
  const inFight = { fight: id }
  if (next.value === 'ended') return decision.emit(fightEnded.of(nobody, inFight))

  if (move.type === 'next' && fight.turn !== null) decision.emit(turnTaken.of(fight.turn, inFight))
  const isNewRound = next.context.round > fight.round
  // A new round is the whole table's. `afterRound` reacts to that event, and calls this again with `endRound`.
  if (isNewRound && move.type !== 'endRound') return decision.emit(roundEnded.of(nobody, {}))
  if (isNewRound) decision.emit(fightRoundBegun.of(nobody, inFight))
  const { turn } = next.context
  if (turn !== decision.world.need(fights, id).turn) decision.emit(turnGiven.of(turn ?? nobody, inFight))
}

export const afterRound = on(roundEnded, (decision, ending) => {
  const fight = ending.characters ? undefined : currentFight(decision.world)
  if (fight) moveFight(decision, fight.id, { type: 'endRound' })
})

/** Where the party is split, the fight goes on while the scene does for anyone in it. */
export const afterScene = on(sceneEnded, (decision, ending) => {
  const fight = currentFight(decision.world)
  if (fight?.fighters.every(({ character }) => endsFor(ending, character)))
    moveFight(decision, fight.id, { type: 'end' })
})
