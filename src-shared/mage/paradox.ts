import { defineEvent, on } from '../ledger/events'
import { ifAny, sum, term, type Sum } from '../ledger/sum'
import { changePool, poolChanged, poolValue } from '../table/pools'
import { casts } from './casts'
import { campaignRules, readRules, type MageRules } from './rules'
import { mages, type Backlash } from './sheet'
import { highestSphere, type Manner, type Spheres } from './spheres'

const wheelBoxes = 20

export interface Ended {
  spheres: Spheres
  manner: Manner
  rolls: number
  /** Whether any roll botched, rescued or not. */
  anyBotch: boolean
  botched: boolean
}

/** Paradox is taken once, when a cast ends. Failure costs the same as success. */
export function castParadox({ spheres, manner, rolls, anyBotch, botched }: Ended, rules: MageRules): Sum {
  if (rolls === 0) return sum()
  const { level } = highestSphere(spheres)
  const extraRolls =
    rules.mage === 'm20' && anyBotch ? ifAny('Extra rolls, with a botch', rolls - 1) : undefined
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

export const backlashChanged = defineEvent<{ to: Backlash }>('backlash.changed', (world, { to }, mage) =>
  mages.updatePlay(world, mage, () => ({ backlash: to })),
)

function backlashAfterGain(gain: number, paradox: number, backlash: Backlash, rules: MageRules): Backlash {
  if (rules.mage === 'm20') return gain >= 5 || paradox >= 10 ? 'owed' : backlash
  return gain >= 6 && backlash === 'none' ? 'optional' : backlash
}

/** Any gain, by a cast or by hand, crowds Quintessence off the wheel and may bring a backlash. */
export const afterParadoxGain = on(poolChanged, (turn, { pool, by, source }, id) => {
  const mage = pool === 'paradox' && by > 0 ? mages.find(turn.world, id) : undefined
  if (!mage) return
  const paradox = poolValue(mage, 'paradox')
  const crowded = poolValue(mage, 'quintessence') - Math.max(0, wheelBoxes - paradox)
  if (crowded > 0)
    changePool(turn, id, { pool: 'quintessence', by: -crowded, reason: 'Crowded off the wheel' })

  const cast = source === undefined ? undefined : turn.world.find(casts, source)
  const backlash = backlashAfterGain(
    by,
    paradox,
    mage.play.backlash,
    cast ? readRules(cast.rules) : campaignRules(turn.world),
  )
  if (backlash !== mage.play.backlash) turn.emit(backlashChanged.of(id, { to: backlash }))
})
