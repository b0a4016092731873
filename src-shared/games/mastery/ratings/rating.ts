import { term, total, type Sum, type Term } from '@shared/ledger/model/sum'
import type { MasteryRules } from '../rules'
import { keysOf, levels, type Level } from '../vocabulary'

/** The lines of a rating's sum. A helper's or a wound's has that id as its source, since an amendment may change the name. */
export interface Ingredients {
  base: Term[]
  bonuses: Term[]
  blessings: Term[]
  situation: Sum
  damage: { level: Level; subject?: string }[]
  virtues: Sum
}

export interface Rated {
  steps: Term[]
  rating: number
}

/** A helper's or an augment's share, rounded by itself with halves up. */
export function share(rating: number, parts = 10): number {
  return Math.round(rating / parts)
}

/** Ten less, but no lower than 10; and that floor never raises a rating. */
export function withoutAbility(rating: number): number {
  return Math.min(rating, Math.max(10, rating - 10))
}

function bestOnly(blessings: Term[]): Term[] {
  return blessings
    .toSorted(([, one], [, other]) => other - one)
    .map(([label, value, source], place) =>
      place === 0 ? term(label, value, source) : term(`Outdone (${value}): ${label}`, 0, source),
    )
}

const damageLabels: Record<Level, string> = {
  dying: 'Dying, × 0',
  crippled: 'Crippled, half',
  injured: 'Injured, a tenth',
  hurt: 'Hurt',
}

const shownPlaces = 1_000_000n

/** The whole sum, in the order that the rules give. */
export function rate(parts: Ingredients, rules: Pick<MasteryRules, 'injuries'>): Rated {
  const steps = [...parts.base, ...parts.bonuses, ...bestOnly(parts.blessings), ...parts.situation]

  // A half or a tenth adds at most one decimal place, so whole numbers of this unit are exact.
  const unit = 10n ** BigInt(parts.damage.length + 1)
  const shown = (units: bigint): number => Number((units * shownPlaces) / unit) / Number(shownPlaces)
  let running = BigInt(total(steps)) * unit

  for (const level of keysOf(levels)) {
    const beforeLevel = running
    for (const { subject } of parts.damage.filter((wound) => wound.level === level)) {
      const lost = loss(level, running, rules.injuries === 'flat' ? beforeLevel : running, unit)
      steps.push(term(damageLabels[level], shown(-lost), subject))
      running -= lost
    }
  }

  steps.push(...parts.virtues)
  running += BigInt(total(parts.virtues)) * unit

  const fraction = ((running % unit) + unit) % unit
  const rounding = fraction * 2n >= unit ? unit - fraction : -fraction
  if (rounding !== 0n) steps.push(term(`${shown(running)}, rounded`, shown(rounding)))
  return { steps, rating: Number((running + rounding) / unit) }
}

function loss(level: Level, running: bigint, tenthOf: bigint, unit: bigint): bigint {
  switch (level) {
    case 'dying':
      return running
    case 'crippled':
      return running > 0n ? running / 2n : 0n
    case 'injured':
      return running > 0n ? tenthOf / 10n : 0n
    case 'hurt':
      return unit
  }
}
