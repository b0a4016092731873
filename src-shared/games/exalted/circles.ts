export const circles = ['terrestrial', 'celestial', 'solar'] as const
export type Circle = (typeof circles)[number]

export const circleNames: Record<Circle, string> = {
  terrestrial: 'Terrestrial',
  celestial: 'Celestial',
  solar: 'Solar',
}

/** The circles' other names. */
export const gemCircles: Record<string, Circle> = {
  emerald: 'terrestrial',
  sapphire: 'celestial',
  adamant: 'solar',
}

/** How far a character is initiated. `none` is for one who is no sorcerer. */
export type Initiation = Circle | 'none'

/** How many circles `circle` lies above the initiation. Below it, the number is negative. */
export function circlesAbove(initiation: Initiation, circle: Circle): number {
  return circles.indexOf(circle) - (initiation === 'none' ? -1 : circles.indexOf(initiation))
}

export function describeInitiation(initiation: Initiation): string {
  return initiation === 'none' ? 'No sorcery' : `${circleNames[initiation]} Circle`
}
