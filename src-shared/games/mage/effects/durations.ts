/** By the successes put into duration. */
export const durationNames = [
  'a turn',
  'a scene',
  'a day',
  'a month',
  'six months',
  'Storyteller’s choice',
  'permanent',
]

export function durationName(step: number): string {
  return durationNames[step] ?? 'permanent'
}

/** The steps that the calendar can count. */
export const durationDays: Readonly<Partial<Record<number, number>>> = { 2: 1, 3: 30, 4: 180 }

export const sceneStep = 1
/** From this step up, the Storyteller says how long. */
export const storytellerStep = 5

export const permanentStep = 6
