import { z } from 'zod'
import type { Fields } from '../ledger/commands'
import { count, whole } from '../ledger/fields'
import { limits } from '../ledger/limits'
import { rosterOf, type Character } from '../table/characters'
import type { PoolRule } from '../table/game'
import { allSpheres, type Sphere } from './spheres'

const rating = whole(0, limits.dice)

export const spheres = z.strictObject(
  Object.fromEntries(allSpheres.map((sphere) => [sphere, whole(0, 10).optional()])) as Record<
    Sphere,
    z.ZodOptional<z.ZodInt>
  >,
)

export const traits = {
  arete: rating.default(0),
  willpower: rating.default(0).describe('The rating. The pool starts full.'),
  spheres: spheres.default({}),
  permanentParadox: count,
  avatar: rating.optional().describe('Where given, the most Quintessence that one roll may take.'),
}

export const opening = {
  currentWillpower: whole(0).optional(),
  quintessence: count,
  paradox: count,
}

export type MageSheet = Fields<typeof traits>
type NewSheet = MageSheet & Fields<typeof opening>

export type Backlash = 'none' | 'optional' | 'owed' | 'delayed'

export interface MagePlay {
  backlash: Backlash
}

export type Mage = Character<MageSheet, MagePlay>

export const mages = rosterOf<MageSheet, MagePlay>('mage', 'a mage')

export const play: MagePlay = { backlash: 'none' }

export const pools: PoolRule[] = [
  {
    name: 'willpower',
    label: 'Willpower',
    start: (sheet: NewSheet) => sheet.currentWillpower ?? sheet.willpower,
    max: (mage: Mage) => mage.sheet.willpower,
  },
  { name: 'quintessence', label: 'Quintessence', start: (sheet: NewSheet) => sheet.quintessence },
  { name: 'paradox', label: 'Paradox', start: (sheet: NewSheet) => sheet.paradox, debt: true },
]
