import { pick } from 'es-toolkit'
import { defineEvent } from '@shared/ledger/model/events'
import type { Sum } from '@shared/ledger/model/sum'
import { campaignState, today } from '@shared/table/base/campaign/campaign-state'
import type { CastStatus } from './casting.machine'
import { casts } from './casts'
import type { Cast, CastRoll, Intent, Spare } from './cast'
import type { EffectStatus } from '../effects/effect.machine'
import { castSwitches } from '../rules'
import { mages } from '../sheet'
import { oweDamage } from '@shared/table/features/health/blows/owed-damage'
import { noteThisRound } from '@shared/table/base/time/this-round'
import { beginGrant, endGrant } from '@shared/table/features/items/bonuses/grants'

const keptSwitches = Object.keys(castSwitches)

const untried = {
  targets: 0,
  duration: 0,
  threshold: 0,
  participants: [],
  status: 'open',
  successes: 0,
  rescued: false,
  rolls: [],
  paradox: 0,
  quintessence: 0,
  assisted: 0,
  resisted: 0,
  against: [],
  spent: { potency: 0, duration: 0, subtlety: 0 },
  lasting: 'none',
  since: 0,
  unravelled: 0,
  matched: false,
} as const

/** The modifiers' labels are the user's own, so they count as meaning where a sum's would not. */
function withModifierLabels(data: { modifiers: Sum }): unknown {
  return { ...data, modifiers: data.modifiers.map(([label, value]) => ({ label, value })) }
}

export const castBegun = defineEvent<Intent & { cast: string }>(
  'cast.begun',
  'whole',
  (world, { cast, ...intent }, character) => {
    const rules = pick(
      campaignState.get(world).rules,
      intent.specialty ? [...keptSwitches, 'mageSpecialty'] : keptSwitches,
    )
    const paced = intent.intervalDays ? { began: today(world) } : {}
    world.put<Cast>({ kind: 'cast', id: cast, character, ...untried, ...intent, ...paced, rules })
  },
  { meaning: withModifierLabels },
)

export const modifiersChanged = defineEvent<{ cast: string; modifiers: Sum }>(
  'cast.modified',
  'whole',
  (world, { cast, modifiers }) => world.update(casts, cast, () => ({ modifiers })),
  { meaning: withModifierLabels },
)

type Rolled = Omit<CastRoll, 'character'> & {
  cast: string
  status: CastStatus
  quintessence?: number
  assisted?: number
}

export const castRolled = defineEvent<Rolled>(
  'cast.rolled',
  'whole',
  (world, { cast, status, quintessence = 0, assisted = 0, ...roll }, character) =>
    world.update(casts, cast, (was) => ({
      status,
      rolls: [...was.rolls, { character, ...roll }],
      successes: was.successes + roll.successes + assisted,
      assisted: was.assisted + assisted,
      quintessence: was.quintessence + quintessence,
    })),
)

export const castRescued = defineEvent<{ cast: string; status: CastStatus; lost: number }>(
  'cast.rescued',
  'whole',
  (world, { cast, status, lost }) =>
    world.update(casts, cast, ({ successes }) => ({ status, rescued: true, successes: successes - lost })),
)

export const castEnded = defineEvent<{ cast: string; status: CastStatus; paradox: number }>(
  'cast.ended',
  'whole',
  (world, { cast, status, paradox }, character) => {
    world.update(casts, cast, () => ({ status, paradox, since: today(world), settledUnder: world.revision }))
    if (status !== 'succeeded') return
    const { damageKind, heals, targets } = world.need(casts, cast)
    if (damageKind || heals) oweDamage(world, { from: cast, character }, Math.max(1, targets))
    noteThisRound(world, { subject: cast, character })
  },
)

/** `by` is what a named target resisted; `lost` is what came off the total for everyone. */
export const castResisted = defineEvent<{
  cast: string
  status: CastStatus
  lost: number
  target?: string
  targetId?: string
  by?: number
}>(
  'cast.resisted',
  { shown: 'whole', canLack: ['target', 'targetId'] },
  (world, { cast, status, lost, target, targetId, by = 0 }) =>
    world.update(casts, cast, ({ successes, resisted, against }) => {
      const changed = { status, successes: successes - lost, resisted: resisted + lost }
      if (target === undefined) return changed
      const all = against.some((one) => one.target === target)
        ? against
        : [...against, { target, ...(targetId && { targetId }), by: 0 }]
      return {
        ...changed,
        against: all.map((one) => ({ ...one, by: one.by + (one.target === target ? by : 0) - lost })),
      }
    }),
)

export const spareSpent = defineEvent<Spare & { cast: string }>(
  'cast.spent',
  'whole',
  (world, { cast, ...more }) =>
    world.update(casts, cast, ({ spent }) => ({
      spent: {
        potency: spent.potency + more.potency,
        duration: spent.duration + more.duration,
        subtlety: spent.subtlety + more.subtlety,
      },
    })),
)

export const effectEntered = defineEvent<{ cast: string; successes: number; quintessence: number }>(
  'effect.entered',
  'whole',
  (world, { cast, ...recorded }) =>
    world.update(casts, cast, () => ({
      ...recorded,
      status: 'succeeded' as const,
      since: today(world),
      settledUnder: world.revision,
    })),
)

export const effectChanged = defineEvent<{ cast: string; to: EffectStatus }>(
  'effect.changed',
  'numberless',
  (world, { cast, to }) => {
    world.update(casts, cast, () => ({ lasting: to }))
    const { grants, effect } = world.need(casts, cast)
    if (!grants) return
    if (to === 'running') beginGrant(world, { id: cast, name: effect, ...grants })
    else endGrant(world, cast)
  },
)

/** `days` run from the day of the entry. Without them, the effect is permanent. */
export const effectTimed = defineEvent<{ cast: string; days?: number }>(
  'effect.timed',
  'whole',
  (world, { cast, days }) =>
    world.update(casts, cast, ({ since }) => ({
      span: days === undefined ? ('permanent' as const) : today(world) - since + days,
    })),
)

export const effectUnravelled = defineEvent<{ cast: string; by: number }>(
  'effect.unravelled',
  'whole',
  (world, { cast, by }) =>
    world.update(casts, cast, ({ unravelled }) => ({ unravelled: unravelled + by, matched: true })),
)

export const antiMagickChanged = defineEvent<{ by: number }>(
  'antimagick.changed',
  'whole',
  (world, { by }, mage) =>
    mages.updatePlay(world, mage, ({ antiMagick }) => ({ antiMagick: antiMagick + by })),
)

export const antiMagickSpent = defineEvent<object>('antimagick.spent', 'whole', (world, _, mage) =>
  mages.updatePlay(world, mage, () => ({ antiMagick: 0 })),
)
