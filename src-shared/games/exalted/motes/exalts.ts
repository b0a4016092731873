import { ifAny, sum, term, type Sum } from '@shared/ledger/model/sum'

export const exaltNames = {
  solar: 'Solar',
  abyssal: 'Abyssal',
  infernal: 'Infernal',
  lunar: 'Lunar',
  'dragon-blooded': 'Dragon-Blooded',
  sidereal: 'Sidereal',
  other: 'Other',
  mortal: 'Mortal',
} as const

export type Exalt = keyof typeof exaltNames

export const motePools = ['personal', 'peripheral'] as const
export type MotePool = (typeof motePools)[number]
export type Motes = Record<MotePool, number>

export const motePoolLabels: Record<MotePool, string> = { personal: 'Personal', peripheral: 'Peripheral' }

export const mostAnima = 3

export interface ExaltSheet {
  exalt?: Exalt
  motePools?: Partial<Motes>
  traits?: Record<string, number>
}

type Sizes = Record<MotePool, [perEssence: number, plus: number]>

const solarSizes: Sizes = { personal: [3, 10], peripheral: [7, 26] }

const sizes: Partial<Record<Exalt, Sizes>> = {
  solar: solarSizes,
  abyssal: solarSizes,
  infernal: solarSizes,
  lunar: { personal: [1, 15], peripheral: [4, 34] },
  'dragon-blooded': { personal: [1, 11], peripheral: [4, 23] },
  sidereal: { personal: [2, 9], peripheral: [6, 25] },
}

export function hasMotes({ exalt }: ExaltSheet): boolean {
  return exalt !== undefined && exalt !== 'mortal'
}

export function essenceOf({ traits = {} }: ExaltSheet): number {
  return Object.entries(traits).find(([name]) => name.trim().toLowerCase() === 'essence')?.[1] ?? 1
}

export function sizeOf(sheet: ExaltSheet, pool: MotePool): Sum {
  if (!sheet.exalt || !hasMotes(sheet)) return []
  const typed = sheet.motePools?.[pool]
  if (typed !== undefined) return sum(term('On the sheet', typed))
  const [perEssence, plus] = sizes[sheet.exalt]?.[pool] ?? [0, 0]
  return sum(
    ifAny(`Essence × ${perEssence}`, perEssence * essenceOf(sheet)),
    term(exaltNames[sheet.exalt], plus),
  )
}

export function describeExalt(sheet: ExaltSheet): string[] {
  if (!sheet.exalt || sheet.exalt === 'other') return []
  return [
    hasMotes(sheet) ? `${exaltNames[sheet.exalt]}, Essence ${essenceOf(sheet)}` : exaltNames[sheet.exalt],
  ]
}
