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

  beginsWard({ id: 'slow', needed: 9 }),
  { ...rolls(9, 2, 2), cast: 'slow', modifiers: [{ label: 'Distracted', value: 1 }] },
  { type: 'cast.end', cast: 'slow' },

  mage('vex', 'Vex', { quintessence: 3, traits: { Dexterity: 2, Wits: 2 } }),
  { type: 'antimagick.roll', character: 'vex', foe: 'ana', dice: [9] },
  beginsWard({ id: 'wall', duration: 2, needed: 1, roll: { dice: [10, 9, 9] } }),
  { type: 'cast.spend', cast: 'wall', potency: 1 },
  { type: 'effect.time', cast: 'wall', days: 3 },
  { type: 'effect.unweave', cast: 'wall', character: 'vex', dice: [9, 2, 2] },
  { type: 'effect.drop', cast: 'wall' },

  { type: 'fight.join', fight: 'brawl', character: 'vex', die: 4 },
  { type: 'initiative.adjust', fight: 'brawl', character: 'vex', by: -2 },
  { type: 'fight.next', fight: 'brawl' },
  { type: 'fight.leave', fight: 'brawl', character: 'vex' },
  { type: 'fight.end', fight: 'brawl' },

  { type: 'health.dismiss', from: 'spark' },
  { type: 'contest.roll', sides: [{ character: 'ketta', trait: 'Fire', items: ['Hoop'] }, { base: 9 }] },

  mage('moth', 'Moth', { paradox: 9 }),
  beginsWard({ character: 'moth', needed: 5, manner: 'witnessed' }),
  rolls(1, 2, 3),
  rescues,
  rolls(1, 1, 3),
  { type: 'backlash.delay', character: 'moth' },
  { type: 'backlash.roll', character: 'moth' },
  { type: 'backlash.record', id: 'burn', character: 'moth', result: 'flaw', level: 1, override: 'A mark' },
  { type: 'backlash.lift', affliction: 'burn' },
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
  { ...skiff, id: 'mist', motes: 15 },
  { type: 'spell.gather', spell: 'mist', motes: 2 },
  { type: 'spell.abort', spell: 'mist' },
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
  { type: 'working.miss', working: 'weir' },
  { type: 'working.dropFinesse', working: 'weir', to: 1 },
]
