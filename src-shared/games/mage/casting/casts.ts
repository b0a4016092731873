import { memoize, pick } from 'es-toolkit'
import { advance, allows, type Stage } from '@shared/ledger/deciding/machines'
import { Refusal } from '@shared/ledger/model/refusal'
import { total } from '@shared/ledger/model/sum'
import type { Kind } from '@shared/ledger/model/world'
import type { Cast } from './cast'
import { castingMachine, type CastingEvent, type CastStatus } from './casting.machine'
import { damageOf, expiryDay, healingOf, spareOf, successesAgainst } from '../results/results'
import { nextDue } from './rituals'

type Move = CastingEvent['type']

const moves: CastingEvent[] = [
  { type: 'roll', successes: 0, botch: false },
  { type: 'rescue' },
  { type: 'end' },
  { type: 'resist', successes: 0 },
  { type: 'spend' },
]

/** What the machine allows next. Its guards never forbid an event, so the answer depends on the status alone. */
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
  const context = { successes: cast.successes, needed: total(cast.needed), rescued: cast.rescued }
  const next = advance(castingMachine, { value: cast.status, context }, event)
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
  owners: ({ character, participants }) => [character, ...participants.map((other) => other.character)],
  outline: { view: (cast) => pick(cast, ['id', 'character', 'effect', 'status', 'lasting']) },
  label: (cast) => cast.effect,
  finished: (cast) => !isUnderWay(cast.status) && cast.lasting !== 'running',
  describeStatus: (cast) =>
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
    wonder: cast.wonder?.id,
    needed: total(cast.needed),
    damage: total(damageOf(cast)),
    healing: total(healingOf(cast)),
    grants: cast.grants?.bonuses,
    grantsTo: cast.grants?.to,
    dueDay: isUnderWay(cast.status) ? nextDue(cast) : undefined,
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
