import { ifAny, sum, term, type Sum } from '@shared/ledger/model/sum'
import type { Cast } from '../casting/cast'
import { rollsCounted } from '../casting/concert'
import type { MageRules } from '../rules'
import { highestSphere, type Manner, type Spheres } from '../spheres'

interface Ended {
  spheres: Spheres
  manner: Manner
  rolls: number
  /** Whether any roll botched, rescued or not. */
  anyBotch: boolean
  botched: boolean
}

/** Paradox is taken once, when a cast ends. Failure costs the same as success. */
function castParadox({ spheres, manner, rolls, anyBotch, botched }: Ended, rules: MageRules): Sum {
  if (rolls === 0) return sum()
  const { level } = highestSphere(spheres)
  const counts = botched || (anyBotch && rules.rescuedBotchParadox)
  const extraRolls =
    rules.mage === 'm20' && counts ? ifAny('Extra rolls, with a botch', rolls - 1) : undefined
  return sum(...(botched ? botchParadox(manner, level) : plainParadox(manner, level, rules)), extraRolls)
}

function plainParadox(manner: Manner, highest: number, rules: MageRules): Sum {
  if (manner === 'coincidental') return sum()
  if (rules.mage === 'm20') return sum(term('Vulgar magic', 1))
  return sum(
    term('Vulgar: highest Sphere', highest),
    manner === 'witnessed' ? term('Witnessed', 1) : undefined,
  )
}

function botchParadox(manner: Manner, highest: number): Sum {
  switch (manner) {
    case 'coincidental':
      return sum(term('Botch: highest Sphere', highest))
    case 'vulgar':
      return sum(term('Botch: highest Sphere', highest), term('Vulgar', 1))
    case 'witnessed':
      return sum(term('Botch: twice the Sphere', 2 * highest), term('Witnessed', 2))
  }
}

/** What one caster takes if the cast ends after the rolls of `rollers`. An equal pays even without having rolled. */
export function paradoxOf(
  cast: Cast,
  caster: string,
  rollers: readonly string[],
  botched: boolean,
  rules: MageRules,
): Sum {
  const rolls = Math.max(Math.min(1, rollers.length), rollsCounted(rollers, caster, rules))
  const anyBotch = cast.rolls.some(({ botch }) => botch)
  return castParadox({ spheres: cast.spheres, manner: cast.manner, rolls, anyBotch, botched }, rules)
}
