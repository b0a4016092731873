import { pick } from 'es-toolkit'
import { defineEvent } from '../ledger/events'
import { allows, type Stage } from '../ledger/machines'
import { total, type Sum } from '../ledger/sum'
import type { Kind } from '../ledger/world'
import { campaign } from '../table/campaign'
import type { SetRules } from '../table/switches'
import { castingMachine, type CastingEvent, type CastStatus } from './casting.machine'
import { switches } from './rules'
import type { Manner, Spheres } from './spheres'

export interface Intent {
  effect: string
  spheres: Spheres
  manner: Manner
  modifiers: Sum
  needed: Sum
}

export interface CastRoll {
  dice: number[]
  difficulty: number
  successes: number
  botch: boolean
}

export interface Cast extends Intent {
  kind: 'cast'
  id: string
  character: string
  /** The switches that were set when it began. A cast keeps them. */
  rules: SetRules
  status: CastStatus
  successes: number
  rescued: boolean
  rolls: readonly CastRoll[]
  paradox: number
}

export function stageOf({ status, successes, needed, rescued }: Cast): Stage<typeof castingMachine> {
  return { value: status, context: { successes, needed: total(needed), rescued } }
}

const moves: CastingEvent[] = [
  { type: 'roll', successes: 0, botch: false },
  { type: 'rescue' },
  { type: 'end' },
]

/** What the machine allows next. */
export function nextMoves(cast: Cast): CastingEvent['type'][] {
  return moves.filter((move) => allows(castingMachine, stageOf(cast), move)).map((move) => move.type)
}

export function isUnderWay(status: CastStatus): boolean {
  return status === 'open' || status === 'botch-pending'
}

export const statusNames: Record<CastStatus, string> = {
  open: 'Still open',
  'botch-pending': 'Botch pending',
  succeeded: 'Succeeded',
  failed: 'Failed',
  botched: 'Botched',
}

export const casts: Kind<Cast> = {
  name: 'cast',
  label: (cast) => cast.effect,
  finished: (cast) => !isUnderWay(cast.status),
  standing: (cast) => `${statusNames[cast.status]}, ${cast.successes} of ${total(cast.needed)}`,
  view: (cast) => ({
    ...pick(cast, [
      'id',
      'character',
      'effect',
      'spheres',
      'manner',
      'status',
      'successes',
      'paradox',
      'rolls',
    ]),
    needed: total(cast.needed),
    damage: 0,
    next: nextMoves(cast),
  }),
}

export const castBegun = defineEvent<Intent & { cast: string }>(
  'cast.begun',
  (world, { cast, ...intent }, character) => {
    const rules = pick(campaign.get(world).rules, Object.keys(switches))
    const untried = { status: 'open', successes: 0, rescued: false, rolls: [], paradox: 0 } as const
    world.put<Cast>({ kind: 'cast', id: cast, character, ...intent, rules, ...untried })
  },
)

export const castRolled = defineEvent<CastRoll & { cast: string; status: CastStatus }>(
  'cast.rolled',
  (world, { cast, status, ...roll }) =>
    world.update(casts, cast, ({ rolls, successes }) => ({
      status,
      rolls: [...rolls, roll],
      successes: successes + roll.successes,
    })),
)

export const castRescued = defineEvent<{ cast: string; status: CastStatus; lost: number }>(
  'cast.rescued',
  (world, { cast, status, lost }) =>
    world.update(casts, cast, ({ successes }) => ({ status, rescued: true, successes: successes - lost })),
)

export const castEnded = defineEvent<{ cast: string; status: CastStatus; paradox: number }>(
  'cast.ended',
  (world, { cast, status, paradox }) => world.update(casts, cast, () => ({ status, paradox })),
)
