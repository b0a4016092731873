import type { Decision } from '@shared/ledger/deciding/decision'
import { defineEvent, type Folding } from '@shared/ledger/model/events'
import { Refusal } from '@shared/ledger/model/refusal'
import { held, ifAny, sum, term, total, type Sum } from '@shared/ledger/model/sum'
import type { World, WritableWorld } from '@shared/ledger/model/world'
import { characters, type Character } from '@shared/table/base/characters/characters'
import type { TraitSheet } from '@shared/table/base/traits/trait-fields'
import type { DamageKind } from '@shared/table/base/rolls/damage-kinds'
import { easingOf, lessened, withMark } from './course'
import { changeHits, hitsOf, type Hit } from './blows/hits'
import { settleTarget } from './blows/owed-damage'
import { noteMending } from './healing/remedies'
import {
  filled,
  harmTo,
  plus,
  readTrack,
  unhurt,
  type Course,
  type Health,
  type Track,
  type Wounds,
} from './track'
import { bonusTerms } from '../items/bonuses/bonuses'

/** Undefined in a game that keeps no track, and for the players where her numbers are hidden. */
export function healthOf(
  character: Character<Pick<TraitSheet, 'healthLevels'>> | undefined,
): Health | undefined {
  return character?.track && readTrack(character.track, character.sheet.healthLevels)
}

/** What her wounds take from a pool, less what her bonuses take off that. `using` are the items that the roll lists. */
export function woundTerms(world: World, character: Character, using?: readonly string[]): Sum {
  const health = healthOf(character)
  if (!health?.penalty) return sum()
  const eased = bonusTerms(world, character, { on: ['wounds'], using })
  return held([term(health.level, -health.penalty), ...eased], 'No penalty left to ease', -Infinity, 0)
}

/** Her health as it is shown: its `penalty` is what is left after her bonuses. */
export function healthIn(world: World, id: string): Health | undefined {
  const character = world.find(characters, id)
  const health = healthOf(character)
  return character && health?.penalty
    ? { ...health, penalty: 0 - total(woundTerms(world, character)) }
    : health
}

export function needHealth(world: World, id: string): Health {
  const character = world.need(characters, id)
  const health = healthIn(world, id)
  if (!health) throw new Refusal('state', `${character.name} has no health track.`, 'character')
  return health
}

/** `courseOf` gives her track's course after this change. */
export function mark(
  world: WritableWorld,
  id: string,
  by: Wounds,
  courseOf: (track: Track, boxes: number) => Course | undefined,
): void {
  world.update(characters, id, ({ track }) => {
    if (!track) return {}
    const wounds = plus(track.wounds, by)
    const course = filled(wounds) > 0 && courseOf(track, needHealth(world, id).boxes)
    const rested = filled(wounds) > 0 && track.rested
    return { track: { usual: track.usual, wounds, ...(course && { course }), ...(rested && { rested }) } }
  })
}

export function changeRested(world: WritableWorld, id: string, change: (hours: number) => number): void {
  const { track } = world.need(characters, id)
  if (!track) return
  const { rested: was = 0, ...others } = track
  const rested = filled(track.wounds) > 0 ? Math.max(0, change(was)) : 0
  if (rested !== was)
    world.update(characters, id, () => ({ track: { ...others, ...(rested > 0 && { rested }) } }))
}

function markHealing(world: WritableWorld, id: string, healing: Healing): void {
  mark(world, id, mended(healing), (track, boxes) =>
    withMark(track, { kind: healing.kind, levels: -healing.levels }, boxes),
  )
}

/** What a health track is filed under, among a character's pools. No counter can have this name. */
export const woundTrace = ' health'

export interface Harm {
  kind: DamageKind
  /** What got through, with the soak as one of its terms. */
  damage: Sum
  soaked?: number
  /** The id of the cast or damage roll. */
  from?: string
  /** A player took it, which does not settle whom its cause was meant for. */
  staysOwed?: true
  by: Wounds
  /** The levels for which the track had no room. */
  past: number
}

const soakLabel = 'Soaked'

/** The players' track may lack a secret wound, so the blow lands on the track that they know. */
function harmAsSeen({ kind, damage, soaked, from, staysOwed }: Harm, id: string, { players }: Folding): Harm {
  const health = needHealth(players, id)
  const landed = { kind, soaked, ...harmTo(health, kind, total(damage)) }
  if (from !== undefined && players.any(from))
    return { ...landed, damage, from, ...(staysOwed && { staysOwed }) }
  // The terms before the soak are its cause's own.
  const soakAt = damage.findIndex(([label]) => label === soakLabel)
  const later = soakAt < 0 ? [] : damage.slice(soakAt)
  return { ...landed, damage: sum(term('Damage', total(damage) - total(later)), ...later) }
}

export const harmed = defineEvent<Harm>(
  'health.harmed',
  harmAsSeen,
  (world, { kind, damage, soaked = 0, by, from, staysOwed }, id) => {
    const levels = total(damage)
    if (healthIn(world, id) && from !== undefined) {
      changeHits(world, from, (hits) => [
        ...hits,
        { target: id, kind, levels, soaked, ...(staysOwed && { staysOwed }) },
      ])
      if (!staysOwed) settleTarget(world, from, id)
    }
    mark(world, id, by, (track, boxes) => withMark(track, { kind, levels, ...(from && { from }) }, boxes))
    if (levels > 0) changeRested(world, id, () => 0)
  },
)

interface Healing {
  kind: DamageKind
  levels: number
  /** Nobody asked for these levels, so the players hear nothing of them unless they knew of the wound. */
  byRest?: true
  /** The id of the cast that healed them. */
  from?: string
}

export function mended({ kind, levels }: Healing): Wounds {
  return { ...unhurt, [kind]: 0 - levels }
}

function healingAsSeen(healing: Healing, id: string, { players }: Folding): Healing | undefined {
  const levels = Math.min(healing.levels, needHealth(players, id)[healing.kind])
  if (levels === 0 && healing.byRest) return undefined
  const { from, ...plain } = healing
  return { ...plain, levels, ...(from !== undefined && players.any(from) && { from }) }
}

export const healed = defineEvent<Healing>('health.healed', healingAsSeen, (world, healing, id) => {
  const { kind, levels, from } = healing
  markHealing(world, id, healing)
  if (from !== undefined) noteMending(world, from, { target: id, kind, levels })
})

interface Easing {
  kind: DamageKind
  /** How many fewer levels the blow deals. */
  levels: number
  /** The id of its cause. */
  from?: string
  by: Wounds
}

/** Her newest wound from a cause. She has two only where the Storyteller allowed it. */
function hitOn(world: World, from: string, id: string): Hit | undefined {
  return hitsOf(world, from).findLast(({ target }) => target === id)
}

function easing(world: World, from: string, hit: Hit, fewer: number): Easing | undefined {
  const [health, levels] = [healthIn(world, hit.target), Math.min(fewer, hit.levels)]
  const { track } = world.find(characters, hit.target) ?? {}
  if (!health || !track || levels <= 0) return undefined
  return { kind: hit.kind, levels, from, by: easingOf(track, health.boxes, from, levels) }
}

function easingAsSeen(
  { kind, levels, from }: Easing,
  id: string,
  { players, storyteller }: Folding,
): Easing | undefined {
  if (from !== undefined && players.any(from)) {
    const hit = hitOn(players, from, id)
    return hit && easing(players, from, hit, levels)
  }
  // With a secret cause, the players' table cannot tell whether they saw the wound. It loses only what it has too much of.
  const surplus = (healthIn(players, id)?.[kind] ?? 0) - (healthIn(storyteller, id)?.[kind] ?? 0)
  const seen = Math.min(levels, surplus)
  return seen > 0 ? { kind, levels: seen, by: { ...unhurt, [kind]: -seen } } : undefined
}

export const woundEased = defineEvent<Easing>(
  'health.eased',
  easingAsSeen,
  (world, { kind, levels, from, by }, id) => {
    if (from === undefined) return markHealing(world, id, { kind, levels })
    mark(world, id, by, ({ course }) => course && lessened(course, from, levels))
    const eased = hitOn(world, from, id)
    changeHits(world, from, (hits) =>
      hits.map((hit) => (hit === eased ? { ...hit, levels: hit.levels - levels } : hit)),
    )
  },
)

/** Wounds someone as part of any entry. A harm that comes to 0 is recorded too. */
export function inflict(
  decision: Decision,
  id: string,
  { kind, damage: dealt, soaked, from, staysOwed }: Omit<Harm, 'by' | 'past'>,
): void {
  const damage = held(sum(...dealt, ifAny(soakLabel, -(soaked ?? 0))), 'Never below 0', 0)
  const landed = harmTo(needHealth(decision.world, id), kind, total(damage))
  decision.emit(harmed.of(id, { kind, damage, soaked, from, ...(staysOwed && { staysOwed }), ...landed }))
}

/** Once a cause deals less than when it landed, takes the difference off each wound. `dealtTo` is before soak. */
export function easeWounds(decision: Decision, from: string, dealtTo: (target: string) => number): void {
  const { world } = decision
  const newest = new Map(hitsOf(world, from).map((hit) => [hit.target, hit]))
  for (const [target, hit] of newest) {
    const eased = easing(world, from, hit, hit.levels + hit.soaked - dealtTo(target))
    if (eased) decision.emit(woundEased.of(target, eased))
  }
}
