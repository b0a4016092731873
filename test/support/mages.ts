export const mage = (id: string, name: string, sheet = {}) => ({
  type: 'character.create',
  id,
  name,
  game: 'mage',
  sheet: { arete: 3, willpower: 5, spheres: { forces: 3, mind: 2, prime: 1 }, ...sheet },
})

export const ana = mage('ana', 'Ana')

/** Forces 3, vulgar: difficulty 7. */
export const beginsWard = (fields = {}) => ({
  type: 'cast.begin',
  id: 'ward',
  character: 'ana',
  effect: 'Ward the door',
  spheres: { forces: 3 },
  manner: 'vulgar',
  ...fields,
})

export const rolls = (...dice: number[]) => ({ type: 'cast.roll', cast: 'ward', dice })
export const rescues = { type: 'cast.rescue', cast: 'ward' }
export const ends = { type: 'cast.end', cast: 'ward' }
export const adjusts = (pool: string, by: number, character = 'ana') => ({
  type: 'pool.adjust',
  character,
  pool,
  by,
})
