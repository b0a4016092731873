import type { Moves } from '../chooser'

const roll = (choose) => ({
  dice: choose.dice(3),
  willpower: choose.oneIn(4),
  quintessence: choose.one(0, 0, 1, 3),
})
const cast = (choose) => ({ cast: choose.recent('cast.begin') })

export default {
  setup: [],
  moves: {
    'cast.begin': (choose) => ({
      character: choose.one('ana', 'ben'),
      effect: choose.one('Ward the door', 'Call the rain'),
      spheres: choose.one({ forces: 3 }, { mind: 2, prime: 1 }),
      manner: choose.one('coincidental', 'vulgar', 'witnessed'),
      modifiers: choose.oneIn(3) ? [{ label: 'Node', value: choose.int(-4, 4) }] : [],
      targets: choose.int(0, 2),
      duration: choose.int(0, 3),
      roll: choose.oneIn(3) ? undefined : roll(choose),
    }),
    'cast.roll': (choose) => ({ ...cast(choose), ...roll(choose) }),
    'cast.rescue': cast,
    'cast.end': cast,
  },
  weights: { 'cast.begin': 4, 'cast.roll': 8, 'cast.rescue': 3, 'cast.end': 2 },
} satisfies Moves
