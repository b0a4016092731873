import { adjusts, beginsWard, mage, rescues, rolls } from '../support/mages'

const reed = { character: 'reed' }
const skiff = { type: 'spell.begin', ...reed, name: 'Cirrus Skiff', motes: 3, willpower: 1 }
const rite = { type: 'spell.begin', ...reed, name: 'Call the Tide', circle: 'terrestrial', ritual: true }
const twist = { type: 'distortion.begin', character: 'heron', spell: 'cloud', goal: 5 }
const dyke = { type: 'working.begin', ...reed, intention: 'Raise a dyke', circle: 'terrestrial', ambition: 1 }

/** What generated play is too unlikely to reach. It follows the setup of the generated moves. */
export const rarities = [
  beginsWard({ id: 'bolt', targets: 1, roll: { dice: [9, 2, 2] } }),
  { type: 'cast.counter', cast: 'bolt', character: 'ben', reflecting: true, dice: [10, 10, 10] },

  mage('moth', 'Moth', { paradox: 9 }),
  beginsWard({ character: 'moth', needed: 5, manner: 'witnessed' }),
  rolls(1, 2, 3),
  rescues,
  rolls(1, 1, 3),
  { type: 'backlash.delay', character: 'moth' },
  { type: 'backlash.roll', character: 'moth' },
  adjusts('paradox', 5, 'moth'),
  { type: 'backlash.waive', character: 'moth', override: 'Spared, this once' },

  {
    type: 'character.create',
    id: 'reed',
    name: 'Reed',
    game: 'exalted',
    sheet: { intelligence: 3, occult: 3, willpower: 10, xp: 8 },
  },
  { ...skiff, id: 'cloud', duration: 'lasting' },
  adjusts('willpower', 1, 'reed'),
  { type: 'spell.shape', spell: 'cloud', successes: 3 },
  { ...twist, id: 'knot', character: 'jade' },
  { type: 'distortion.abandon', distortion: 'knot' },
  { type: 'round.end' },
  { ...twist, id: 'twist' },
  { type: 'distortion.roll', distortion: 'twist', successes: 9 },
  { type: 'spell.end', spell: 'cloud' },
  { type: 'round.end' },
  { ...skiff, id: 'wisp', motes: 15, roll: { successes: 5 } },
  { type: 'round.end' },
  { type: 'round.end' },
  { type: 'spell.counter', spell: 'wisp', by: 'jade', successes: 9 },
  { type: 'scene.end' },
  { ...rite, id: 'rite', days: 1, willpower: 1 },
  { type: 'time.advance', days: 1 },
  { type: 'spell.complete', spell: 'rite' },

  { ...dyke, id: 'dyke', finesse: 1 },
  { type: 'working.roll', working: 'dyke', successes: 9 },
  { type: 'working.finalize', working: 'dyke' },
  { type: 'working.neutralize', working: 'dyke' },
  { type: 'story.end' },
  { ...dyke, id: 'moat', finesse: 1, means: [{ kind: 'extra-time', rolls: 1 }] },
  { type: 'time.advance', days: 20 },
  { type: 'working.loseMeans', working: 'moat', kind: 'extra-time' },
  { type: 'rules.set', rules: { workings: 'house' } },
  { ...dyke, id: 'weir', finesse: 3 },
  { type: 'working.dropFinesse', working: 'weir', to: 1 },
]
