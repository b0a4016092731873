export const afflictionNames = {
  bashing: 'Bashing damage',
  flaw: 'Paradox Flaw',
  spirit: 'Paradox spirit',
  realm: 'Paradox Realm',
  quiet: 'Quiet',
} as const

export type AfflictionKind = keyof typeof afflictionNames
