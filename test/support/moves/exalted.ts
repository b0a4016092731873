import type { Moves } from '../chooser'

const sorcerer = (id: string, name: string, sheet: object) => ({
  type: 'character.create',
  id,
  name,
  game: 'exalted',
  sheet: { intelligence: 3, occult: 3, willpower: 9, xp: 12, ...sheet },
})
const who = (choose) => choose.one('jade', 'heron')
const roll = (choose) => ({
  ...(choose.oneIn(2)
    ? { dice: choose.dice(6) }
    : choose.oneIn(6)
      ? { botch: true }
      : { successes: choose.int(0, 12) }),
  willpower: choose.oneIn(6),
})
const firstRoll = (choose) => (choose.oneIn(4) ? undefined : roll(choose))
const spell = (choose) => ({ spell: choose.recent('spell.begin') })
const distortion = (choose) => ({ distortion: choose.recent('distortion.begin') })
const working = (choose) => ({ working: choose.recent('working.begin') })
const kind = (choose) => choose.one('components', 'extra-time', 'cooperation', 'ability')
const means = (choose) => ({
  kind: kind(choose),
  rolls: choose.int(1, 2),
  label: choose.one(undefined, 'Tower', 'Towr', 'Lore', 'Craft'),
})

const plain = { type: 'dice.roll', game: 'exalted' }
const binding = (spell: string) => ({
  character: 'heron',
  traits: ['Intelligence', 'Occult'],
  binding: spell,
})
export const bound = (id: string) => [
  { type: 'spell.begin', id, character: 'heron', name: 'Summon Elemental', motes: 0, override: 'Able' },
  { ...plain, ...binding(id), id: `${id}-roll`, successes: 4, override: 'Able' },
  { ...plain, pool: 6, against: `${id}-roll`, successes: 2 },
  { type: 'spell.bind', id: `${id}-being`, spell: id, name: 'Cinder', defaultPool: 6, days: 3 },
]

export default {
  setup: [
    sorcerer('jade', 'Jade', { spells: ['Cirrus Skiff'] }),
    sorcerer('heron', 'Heron', { circle: 'celestial', exalt: 'solar', traits: { Lore: 5, Craft: 2 } }),
    {
      type: 'item.add',
      id: 'dawn',
      character: 'jade',
      kind: 'ritual',
      name: 'Dawn Rite',
      store: { holds: 9, max: 12, refill: { amount: 2, days: 1 } },
    },
  ],
  moves: {
    'spell.begin': (choose) => ({
      character: who(choose),
      name: choose.one('Cirrus Skiff', 'Blood Lash', 'Summon Elemental'),
      ...(choose.oneIn(6)
        ? { ritual: true, days: choose.int(0, 2) }
        : { motes: choose.one(undefined, 3, 6, 15), roll: firstRoll(choose) }),
      willpower: choose.int(0, 2),
      duration: choose.one(undefined, 'lasting', 'lasting', 'instant'),
    }),
    'spell.shape': (choose) => ({ ...spell(choose), ...roll(choose) }),
    'spell.gather': (choose) => ({
      ...spell(choose),
      motes: choose.int(1, 4),
      from: choose.one(undefined, 'dawn'),
    }),
    'spell.counter': (choose) => ({ ...spell(choose), by: who(choose), ...roll(choose) }),
    'spell.complete': spell,
    'spell.abort': spell,
    'spell.bind': (choose) => ({
      ...spell(choose),
      ...(choose.oneIn(4) ? { being: who(choose) } : { name: 'Ember', defaultPool: 6 }),
      days: choose.one(undefined, 0, 2),
    }),
    'spell.end': spell,
    'crash.set': (choose) => ({ character: who(choose), crashed: choose.oneIn(2) }),
    'distortion.begin': (choose) => ({
      ...spell(choose),
      character: who(choose),
      goal: choose.one(undefined, 5, 15),
      roll: firstRoll(choose),
    }),
    'distortion.roll': (choose) => ({ ...distortion(choose), ...roll(choose) }),
    'distortion.abandon': distortion,
    'working.begin': (choose) => ({
      character: who(choose),
      intention: choose.one('Draw up a spring', 'Ward the granary'),
      circle: choose.one('terrestrial', 'terrestrial', 'celestial'),
      ambition: choose.one(1, 1, 2, 3),
      finesse: choose.one(1, 3, 5),
      means: choose.oneIn(3) ? [] : [means(choose)],
      each: choose.one(
        undefined,
        undefined,
        { willpower: true },
        { doubles: 9, reroll: [10] },
        { excellency: 2 },
      ),
      rules: choose.one(undefined, undefined, 'core', 'house'),
      opening: choose.oneIn(3)
        ? { progress: 4, rollsMade: choose.int(3, 5), botches: choose.int(0, 1) }
        : undefined,
      undoes: choose.oneIn(6) ? spell(choose).spell : undefined,
    }),
    'working.roll': (choose) => ({ ...working(choose), ...roll(choose) }),
    'working.miss': working,
    'working.addMeans': (choose) => ({ ...working(choose), ...means(choose) }),
    'working.loseMeans': (choose) => ({ ...working(choose), kind: kind(choose) }),
    'working.dropFinesse': (choose) => ({ ...working(choose), to: choose.one(1, 3) }),
    'working.finalize': working,
    'working.abandon': working,
    'working.neutralize': working,
    'working.complicate': (choose) => ({
      ...working(choose),
      text: 'The water runs red',
      neglect: choose.oneIn(4),
    }),
  },
  variants: {
    'dice.roll': (choose) => ({
      game: 'exalted',
      ...choose.one(binding(choose.recent('spell.begin')), { pool: 6, against: choose.recent('dice.roll') }),
      successes: choose.int(2, 4),
    }),
  },
  weights: {
    'spell.bind': 3,
    'spell.begin': 5,
    'spell.shape': 4,
    'spell.counter': 2,
    'distortion.begin': 3,
    'distortion.roll': 2,
    'working.begin': 4,
    'working.roll': 8,
    'working.loseMeans': 2,
    'working.finalize': 3,
    'working.neutralize': 2,
  },
  rare: {
    secret: [
      {
        type: 'spell.begin',
        id: 'fret',
        character: 'reed',
        name: 'Mist',
        circle: 'terrestrial',
        motes: 15,
        willpower: 1,
      },
      { type: 'spell.gather', spell: 'fret', motes: 2 },
    ],
    secretAmongOpen: bound('ash'),
    open: [
      ...bound('wisp'),
      {
        type: 'spell.begin',
        id: 'haze',
        character: 'jade',
        name: 'Haze',
        circle: 'terrestrial',
        motes: 1,
        willpower: 1,
        duration: 'lasting',
        roll: { successes: 5 },
        override: 'Learnt',
      },
      { type: 'distortion.begin', id: 'tug', character: 'heron', spell: 'haze', goal: 9 },
      { type: 'distortion.roll', distortion: 'tug', successes: 1 },
    ],
  },
} satisfies Moves
