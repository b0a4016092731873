import { memoize, pick } from 'es-toolkit'
import { advance, allows, type Stage } from '@shared/ledger/deciding/machines'
import { Refusal } from '@shared/ledger/model/refusal'
import { total, type Sum } from '@shared/ledger/model/sum'
import type { Kind } from '@shared/ledger/model/world'
import type { SetRules } from '@shared/table/campaign/switches'
import { castingMachine, type CastingEvent, type CastStatus } from './casting.machine'
import type { DamageKind } from '../design/design'
import type { EffectStatus } from '../effects/effect.machine'
import { damageOf, expiryDay, spareOf, successesAgainst } from './results'
import type { Manner, Spheres } from '../spheres'

export interface Intent {
  effect: string
  spheres: Spheres
  manner: Manner
  modifiers: Sum
  needed: Sum
  targets?: number
  duration?: number
  threshold?: number
  base?: number
  /** Only direct damage has one. */
  damageKind?: DamageKind
  participants?: readonly { character: string; role: 'equal' | 'assistant' }[]
  cult?: { owner: string; dots: number }
}

export interface CastRoll {
  character: string
  dice: number[]
  difficulty: number
  successes: number
  botch: boolean
}

export type Spare = Record<'potency' | 'duration' | 'subtlety', number>

export interface Cast
  extends
    Required<Pick<Intent, 'targets' | 'duration' | 'threshold' | 'participants'>>,
    Omit<Intent, 'targets' | 'duration' | 'threshold' | 'participants'> {
  kind: 'cast'
  id: string
  character: string
  /** The switches that were set when it began. A cast keeps them. */
  rules: SetRules
  status: CastStatus
  /** Net of the rescue, and of resistance that every target shares. */
  successes: number
  rescued: boolean
  rolls: readonly CastRoll[]
  paradox: number
  quintessence: number
  /** What the assistants have added. */
  assisted: number
  /** What has come off `successes` through resistance. */
  resisted: number
  /** What single targets have resisted, beyond that. */
  against: readonly { target: string; by: number }[]
  spent: Spare
  lasting: EffectStatus
  /** The day on which it took hold. */
  since: number
  /** The Storyteller's word on how long it lasts from `since`. */
  span?: number | 'permanent'
  unravelled: number
  /** Whether an unweaver has matched its Quintessence. */
  matched: boolean
}

function stageOf({ status, successes, needed, rescued }: Cast): Stage<typeof castingMachine> {
  return { value: status, context: { successes, needed: total(needed), rescued } }
}

type Move = CastingEvent['type']

const moves: CastingEvent[] = [
  { type: 'roll', successes: 0, botch: false },
  { type: 'rescue' },
  { type: 'end' },
  { type: 'resist', successes: 0 },
  { type: 'spend' },
]

/** What the machine allows next. Its guards only choose between targets, so one asking serves for each status. */
export const nextMoves = memoize((status: CastStatus): Move[] => {
  const stage = { value: status, context: { successes: 0, needed: 1, rescued: false } }
  return moves.filter((event) => allows(castingMachine, stage, event)).map((event) => event.type)
})

function refusalOf(cast: Cast, type: Move): Refusal {
  const why: Partial<Record<CastStatus, string>> = {
    open: type === 'spend' ? 'has not succeeded yet' : 'has no botch to rescue',
    'botch-pending': 'has a botch to rescue or accept first',
  }
  return new Refusal('state', `“${cast.effect}” ${why[cast.status] ?? 'is over'}.`, 'cast')
}

/** Refuses, in the cast's own words, what the machine does not allow. */
export function checkMove(cast: Cast, type: Move): void {
  if (!nextMoves(cast.status).includes(type)) throw refusalOf(cast, type)
}

export function move(cast: Cast, event: CastingEvent): Stage<typeof castingMachine> {
  const next = advance(castingMachine, stageOf(cast), event)
  if (!next) throw refusalOf(cast, event.type)
  return next
}

export function isUnderWay(status: CastStatus): boolean {
  return status === 'open' || status === 'botch-pending'
}

const statusNames: Record<CastStatus, string> = {
  open: 'Still open',
  'botch-pending': 'Botch pending',
  succeeded: 'Succeeded',
  resisted: 'Resisted',
  failed: 'Failed',
  botched: 'Botched',
}

export const casts: Kind<Cast> = {
  name: 'cast',
  label: (cast) => cast.effect,
  finished: (cast) => !isUnderWay(cast.status) && cast.lasting !== 'running',
  standing: (cast) =>
    `${statusNames[cast.status]}, ${cast.successes} of ${total(cast.needed)}${cast.lasting === 'none' ? '' : `, ${cast.lasting}`}`,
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
    ...pick(cast, ['participants', 'damageKind', 'quintessence', 'spent', 'lasting', 'unravelled']),
    needed: total(cast.needed),
    damage: total(damageOf(cast)),
    spare: spareOf(cast),
    expiresDay: expiryDay(cast),
    against: cast.against.map(({ target }) => ({
      target,
      successes: successesAgainst(cast, target),
      damage: total(damageOf(cast, target)),
    })),
    next: nextMoves(cast.status),
  }),
}
