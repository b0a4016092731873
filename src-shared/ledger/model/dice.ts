export type DiceSource = 'app' | 'typed'

export interface Thrown {
  faces: number[]
  source: DiceSource
}

/** Returns a face from 1 to `sides`. */
export type Roller = (sides: number) => number

export interface DiceField {
  holder: object
  faces: number[]
}

/** Every `dice` and `die` field of a command, by its path. A command keeps faces under no other name. */
export function diceFields(
  value: unknown,
  prefix = '',
  found = new Map<string, DiceField>(),
): Map<string, DiceField> {
  if (typeof value !== 'object' || value === null) return found
  for (const [key, inner] of Object.entries(value)) {
    if (key === 'dice' && Array.isArray(inner)) found.set(prefix + key, { holder: value, faces: inner })
    else if (key === 'die' && typeof inner === 'number')
      found.set(prefix + key, { holder: value, faces: [inner] })
    else if (typeof inner === 'object') diceFields(inner, `${prefix}${key}.`, found)
  }
  return found
}
