export const ambitions: [1 | 2 | 3, string][] = [
  [1, '1'],
  [2, '2'],
  [3, '3'],
]
export const finesses: [1 | 3 | 5, string][] = [
  [1, '1'],
  [3, '3'],
  [5, '5'],
]

export const ambitionMeanings = {
  1: 'A simple feat for its circle',
  2: 'An exceptional feat, past any spell',
  3: 'The most that its circle can do',
}

export const finesseMeanings = {
  1: 'You shape the result',
  3: 'You shape it together',
  5: 'The player shapes it',
}

export const scopes = {
  terrestrial: 'Alters what nature already holds: a room, a person, a village’s fields.',
  celestial: 'Works open wonders, on up to a town.',
  solar: 'Rewrites how the world behaves, from a city upward.',
}

export const sorceryLimits =
  'A working can grant a lasting power, though immortality always comes with a catch. None raises the dead or reaches into the past.'
