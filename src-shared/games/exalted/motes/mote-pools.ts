import { sumBy } from 'es-toolkit'
import { total } from '@shared/ledger/model/sum'
import type { Character } from '@shared/table/base/characters/characters'
import type { PoolRule } from '@shared/table/base/game'
import { poolValue } from '@shared/table/base/pools/pools'
import {
  hasMotes,
  mostAnima,
  motePoolLabels,
  motePools,
  sizeOf,
  type ExaltSheet,
  type MotePool,
  type Motes,
} from './exalts'

/** The motes that one lasting Charm holds, by the pool that paid them. */
export interface Commitment extends Motes {
  item: string
}

declare module '@shared/table/base/characters/characters' {
  interface CharacterParts {
    /** One for each of her items that is in use. */
    commitments?: readonly Commitment[]
  }
}

export type MoteUser = Character<ExaltSheet>

function committedFrom({ commitments = [] }: Character, pool: MotePool): number {
  return sumBy(commitments, (commitment) => commitment[pool])
}

/** Its size, less what is committed from it. */
export function roomIn(exalt: MoteUser, pool: MotePool): number {
  return Math.max(0, total(sizeOf(exalt.sheet, pool)) - committedFrom(exalt, pool))
}

/** What she can spend, from both pools together. */
export function motesHeld(payer: MoteUser): number {
  return hasMotes(payer.sheet) ? sumBy(motePools, (pool) => Math.max(0, poolValue(payer, pool))) : 0
}

function exaltsPool(rule: PoolRule): PoolRule {
  return { ...rule, isFor: hasMotes, start: (sheet) => (hasMotes(sheet) ? rule.start(sheet) : undefined) }
}

const essencePools: PoolRule[] = [
  ...motePools.map((name) => ({
    name,
    label: motePoolLabels[name],
    start: (sheet: ExaltSheet) => total(sizeOf(sheet, name)),
    max: (exalt: MoteUser) => roomIn(exalt, name),
  })),
  { name: 'anima', label: 'Anima', start: () => 0, max: () => mostAnima },
  { name: 'limit', label: 'Limit', start: () => 0, max: () => 10 },
].map(exaltsPool)

export const exaltPools: PoolRule[] = [
  ...essencePools,
  {
    name: 'exaltXp',
    label: 'Exalt XP',
    start: ({ exaltXp }: { exaltXp?: number }) => exaltXp,
    experience: {
      buysNo: ['charm'],
      alsoCalled: ['solar', 'abyssal', 'infernal', 'lunar', 'dragon', 'sidereal'],
    },
  },
]

export interface MotesView {
  /** In both pools together. */
  committed?: number
  motes?: Record<MotePool, { size: number; committed: number }>
}

export function viewMotes(exalt: MoteUser): MotesView {
  if (!hasMotes(exalt.sheet)) return {}
  const view = (pool: MotePool): { size: number; committed: number } => ({
    size: total(sizeOf(exalt.sheet, pool)),
    committed: committedFrom(exalt, pool),
  })
  return {
    committed: sumBy(motePools, (pool) => committedFrom(exalt, pool)),
    motes: { personal: view('personal'), peripheral: view('peripheral') },
  }
}
