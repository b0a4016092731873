import { defineEvent } from '@shared/ledger/model/events'
import { on } from '@shared/ledger/deciding/reactions'
import type { World } from '@shared/ledger/model/world'
import { daysPassed } from '@shared/table/time/clock'
import { changePool, poolChanged, poolValue } from '@shared/table/pools/pools'
import { campaignRules } from '../rules'
import { mages, type Mage } from '../sheet'

const week = 7

export const bleedCounted = defineEvent<{ days: number }>('bleed.counted', (world, { days }, mage) =>
  mages.updatePlay(world, mage, ({ bleedDays }) => ({ bleedDays: bleedDays + days })),
)

export const bleedRestarted = defineEvent<object>('bleed.restarted', (world, _, mage) =>
  mages.updatePlay(world, mage, () => ({ bleedDays: 0 })),
)

function isLow(mage: Mage): boolean {
  const paradox = poolValue(mage, 'paradox')
  return paradox >= 1 && paradox <= 4
}

/** The days until the next point bleeds off, where one will. */
export function daysToBleed(world: World, mage: Mage): number | undefined {
  const rules = campaignRules(world)
  return isLow(mage) && (rules.mage === 'm20' || rules.revisedBleed)
    ? week - (mage.play.bleedDays % week)
    : undefined
}

export const bleeding = [
  on(daysPassed, (decision, { days }) => {
    for (const mage of mages.all(decision.world)) {
      if (daysToBleed(decision.world, mage) === undefined) continue
      const weeks = Math.floor(((mage.play.bleedDays % week) + days) / week)
      decision.emit(bleedCounted.of(mage.id, { days }))
      changePool(decision, mage.id, {
        pool: 'paradox',
        by: -Math.min(weeks, poolValue(mage, 'paradox')),
        reason: 'Bled off',
      })
    }
  }),
  on(poolChanged, (decision, { pool }, id) => {
    const mage = pool === 'paradox' ? mages.find(decision.world, id) : undefined
    if (mage && mage.play.bleedDays !== 0 && !isLow(mage)) decision.emit(bleedRestarted.of(id, {}))
  }),
]
