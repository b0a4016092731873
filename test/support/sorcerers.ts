export const sorcerer = (id: string, sheet = {}) => ({
  type: 'character.create',
  id,
  name: id[0].toUpperCase() + id.slice(1),
  game: 'exalted',
  sheet: { intelligence: 3, occult: 3, willpower: 6, circle: 'terrestrial', xp: 20, ...sheet },
})
export const jade = sorcerer('jade')
export const rival = sorcerer('rival')
export const rules = (set: object) => ({ type: 'rules.set', rules: set })

export const skiff = (fields = {}) => ({
  type: 'spell.begin',
  id: 'skiff',
  character: 'jade',
  name: 'Cirrus Skiff',
  motes: 15,
  willpower: 1,
  ...fields,
})
export const shapes = (successes: number) => ({ type: 'spell.shape', spell: 'skiff', successes })
export const endRound = { type: 'round.end' }

export const well = (fields = {}) => ({
  type: 'working.begin',
  id: 'well',
  character: 'jade',
  intention: 'Draw up a spring',
  circle: 'terrestrial',
  ambition: 2,
  finesse: 3,
  ...fields,
})
export const onWell = (verb: string, fields = {}) => ({ type: `working.${verb}`, working: 'well', ...fields })
export const works = (...totals: number[]) => totals.map((successes) => onWell('roll', { successes }))
