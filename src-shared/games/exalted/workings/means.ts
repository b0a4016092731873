export const meansKinds = [
  'ability',
  'spell',
  'cooperation',
  'extra-time',
  'components',
  'infrastructure',
] as const
export type MeansKind = (typeof meansKinds)[number]

export interface Means {
  kind: MeansKind
  rolls: number
  label?: string
}

/** `grades` says what earns each number of extra rolls, from 1 up. A `onlyOne` kind does not stack with itself. */
export const meansTable: Record<MeansKind, { name: string; grades: string[]; onlyOne?: boolean }> = {
  ability: {
    name: 'Ability',
    grades: ['Rated 5, or 3 with a fitting specialty', 'Backed by many Charms, if the Storyteller agrees'],
  },
  spell: { name: 'Known spell', grades: ['One that bears on the working'] },
  cooperation: {
    name: 'Cooperation',
    grades: [
      'A sorcerer of the circle, an apt being, or a group trained in Occult',
      'A large body of sorcerers of the circle',
    ],
    onlyOne: true,
  },
  'extra-time': {
    name: 'Extra Time',
    grades: [
      'Monthly intervals; longer beyond her circle',
      'Three months each; longer beyond her circle',
      'A year each; longer beyond her circle',
    ],
    onlyOne: true,
  },
  components: { name: 'Exotic components', grades: ['Rare, and used up', 'Exceptional, and used up'] },
  infrastructure: {
    name: 'Infrastructure',
    grades: ['A stocked laboratory or ritual chamber', 'First Age, and fully restored'],
  },
}

export function meansName({ kind, label }: Pick<Means, 'kind' | 'label'>): string {
  return label ?? meansTable[kind].name
}

/** Whether a Means fits as much of a description as is given. */
export function isMeans(held: Means, { kind, label, rolls }: Pick<Means, 'kind'> & Partial<Means>): boolean {
  return (
    held.kind === kind &&
    meansName(held) === (label ?? meansName(held)) &&
    held.rolls === (rolls ?? held.rolls)
  )
}
