import type { Moves } from '../chooser'
import { mage } from '../mages'

const anyone = (choose) => choose.one('ana', 'ben', 'ana', choose.recent('character.create'))
const party = (choose) => ({ characters: choose.oneIn(4) ? [anyone(choose)] : undefined })

export default {
  setup: [mage('ana', 'Ana', { quintessence: 12, paradox: 2 }), mage('ben', 'Ben', { quintessence: 4 })],
  moves: {
    'campaign.set': (choose) => ({
      name: choose.one('Ferry Street', 'The Salt Road'),
      calendar: choose.one('gregorian', 'creation'),
    }),
    'character.create': (choose) => ({ ...mage('', choose.one('Cy', 'Di')), npc: choose.oneIn(2) }),
    'character.edit': (choose) => ({
      character: anyone(choose),
      name: choose.one(undefined, 'Eve'),
      sheet: choose.one({ willpower: choose.int(3, 7) }, { arete: choose.int(2, 3) }, {}),
    }),
    'pool.adjust': (choose) => ({
      character: anyone(choose),
      pool: choose.one('willpower', 'quintessence', 'paradox', 'xp'),
      by: choose.int(-3, 6),
    }),
    'dice.roll': (choose) => ({
      game: 'mage',
      character: anyone(choose),
      pool: 4,
      difficulty: choose.int(2, 10),
      willpower: choose.oneIn(3),
      dice: choose.dice(4),
    }),
    'time.advance': (choose) => ({ days: choose.int(0, 20) }),
    'round.end': party,
    'scene.end': (choose) => ({ ...party(choose), next: choose.one(undefined, 'The roof') }),
    'story.end': party,
  },
  weights: { 'pool.adjust': 3, 'round.end': 2 },
} satisfies Moves
