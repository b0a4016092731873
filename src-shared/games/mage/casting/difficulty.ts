import { held, ifAny, sum, term, total, type Sum } from '@shared/ledger/model/sum'
import type { MageRules } from '../rules'
import { highestSphere, mannerNames, type Manner, type OwnNames } from '../spheres'
import type { Intent } from './cast'

const mannerBase: Record<Manner, number> = { coincidental: 3, vulgar: 4, witnessed: 5 }
const modifierLimit = 3

/** What differs from one roll of a cast to the next. */
export interface Circumstances {
  quintessence: number
  extended: boolean
  /** Earlier rolls of no successes. A botch has none. */
  setbacks: number
  antiMagick: number
  /** What the features add to the difficulty. They count as modifiers. */
  added: Sum
  /** The roller's, for the sum. */
  names?: OwnNames
}

export interface Difficulty {
  terms: Sum
  /** Hits that a Revised threshold takes from this roll. */
  cancel: number
  /** How far M20's sum went past 10. */
  pastTop: number
}

function baseOf({ base, spheres, manner }: Intent, names?: OwnNames): Sum {
  if (base !== undefined) return sum(term('Base, set by hand', base))
  const { name, level } = highestSphere(spheres, names)
  return sum(term(name, level), term(mannerNames[manner], mannerBase[manner]))
}

export function netModifiers(modifiers: Sum): Sum {
  return held(modifiers, 'Held to the limit of 3', -modifierLimit, modifierLimit)
}

function adjusted(base: Sum, modifiers: Sum): Sum {
  return held([...base, ...netModifiers(modifiers)], 'Never below 3', 3)
}

export function castDifficulty(effect: Intent, circumstances: Circumstances, rules: MageRules): Difficulty {
  const base = baseOf(effect, circumstances.names)
  const modifiers = sum(
    ...effect.modifiers,
    ...(effect.aid ?? []),
    ...circumstances.added,
    ifAny('Quintessence', -circumstances.quintessence),
  )
  const antiMagick = ifAny('Anti-magick', circumstances.antiMagick)
  // It is no modifier, so it comes after their limit, and can make a 3 into a 2.
  const specialty = sum(ifAny('Specialty', effect.specialty && rules.mageSpecialty === 'easier' ? -1 : 0))

  if (rules.mage === 'revised') {
    const all = sum(...modifiers, antiMagick)
    const terms = [...adjusted(base, all), ...specialty]
    const cancel = Math.max(
      0,
      (rules.thresholdAfterLimit ? total(terms) : total([...base, ...all, ...specialty])) - 9,
    )
    return { terms: held(terms, 'Rolled at 9', cancel > 0 ? 9 : 0, 9), cancel, pastTop: 0 }
  }
  const strain = sum(
    ifAny('Extended roll', Number(circumstances.extended && rules.extensionStep)),
    ifAny('Earlier failed rolls', circumstances.setbacks),
    antiMagick,
  )
  const terms = rules.extensionInsideLimit
    ? [...adjusted(base, [...modifiers, ...strain]), ...specialty]
    : [...adjusted(base, modifiers), ...specialty, ...strain]
  return { terms: held(terms, 'Never above 10', 0, 10), cancel: 0, pastTop: Math.max(0, total(terms) - 10) }
}
