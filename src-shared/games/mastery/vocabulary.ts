export const sphereKinds = {
  keyword: 'Keyword',
  ability: 'Ability sphere',
  ritual: 'Ritual sphere',
  blessing: 'Blessing sphere',
  group: 'Group sphere',
} as const

export const abilityPriceAp = 2

export const itemKinds = {
  active: 'Active Bonus',
  tool: 'Tool',
  lesson: 'Lesson',
  blessing: 'Blessing',
  talisma: 'Talisma',
  dreamcatcher: 'Dreamcatcher',
} as const
export type ItemKind = keyof typeof itemKinds

/** What can be the base of a roll, at ten times its bonus. */
export const activeKinds: readonly ItemKind[] = ['active', 'talisma', 'dreamcatcher']

export const usesUp = {
  never: 'Lasts',
  active: 'Used up as a base',
  always: 'Used up by any roll',
} as const

/** The bases for someone with nothing on their sheet that fits. */
export const fallbacks = {
  nothing: { label: 'Nothing relevant', rating: 9 },
  common: { label: 'Resisting what anyone could', rating: 15 },
  magic: { label: 'Resisting magic', rating: 15 },
  concentration: { label: 'Resisting magic, concentrated in another kind', rating: 25 },
} as const
export type Fallback = keyof typeof fallbacks

export const aidKinds = { help: 'Helps', tenth: 'Blesses, a tenth', fifth: 'Blesses, a fifth' } as const

/** Worst first, which is the order that they are applied in. */
export const levels = { dying: 'Dying', crippled: 'Crippled', injured: 'Injured', hurt: 'Hurt' } as const
export type Level = keyof typeof levels

/** A result's place in this list is its step. */
export const results = ['fumble', 'failure', 'success', 'crit'] as const
export type Result = (typeof results)[number]

/** A victory's place in this list is the number of steps between the results. */
export const victories = ['marginal', 'minor', 'major', 'complete'] as const
export type Victory = (typeof victories)[number]
export type Degree = Victory | 'tie'

export function keysOf<Key extends string>(labels: Record<Key, unknown>): Key[] {
  return Object.keys(labels) as Key[]
}
