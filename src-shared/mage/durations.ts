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
