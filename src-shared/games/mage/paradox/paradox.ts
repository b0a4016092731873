import { ifAny, sum, term, type Sum } from '@shared/ledger/model/sum'
import type { Cast } from '../casting/cast'
import { rollsCounted } from '../concert/concert'
import type { MageRules } from '../rules'
import { highestSphere, type Manner } from '../spheres'

function plainParadox(manner: Manner, highest: number, rules: MageRules): Sum {
  if (manner === 'coincidental') return sum()
  if (rules.mage === 'm20') return sum(term('Vulgar magic', 1))
  return sum(term('Vulgar: highest Sphere', highest), ifAny('Witnessed', Number(manner === 'witnessed')))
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

/**
 * What one caster takes if the cast ends after the rolls of `rollers`. Paradox is taken once, at that end, and failure
 * costs the same as success. An equal pays even without having rolled.
 */
export function paradoxOf(
  cast: Cast,
  caster: string,
  rollers: readonly string[],
  botched: boolean,
  rules: MageRules,
): Sum {
  if (rollers.length === 0) return sum()
  const { level } = highestSphere(cast.spheres)
  const own = botched ? botchParadox(cast.manner, level) : plainParadox(cast.manner, level, rules)
  const hasBotch = botched || (rules.rescuedBotchParadox && cast.rolls.some(({ botch }) => botch))
  const extraRolls = Math.max(0, rollsCounted(rollers, caster, rules) - 1)
  return sum(...own, ifAny('Extra rolls, with a botch', rules.mage === 'm20' && hasBotch ? extraRolls : 0))
}
