import { blow, exalt, fight, item, legion, rai } from '../support/battle'
import { beginsWard, mage } from '../support/mages'
import { bound } from '../support/moves/exalted'

const bolt = { character: 'wick', effect: 'Bolt', damage: true, targets: 1, roll: { dice: [9, 9, 9] } }
const salve = {
  character: 'wick',
  effect: 'Salve',
  spheres: { life: 3 },
  heals: true,
  roll: { dice: [9, 9, 9] },
}
const kindles = { character: 'ketta', trait: 'Fire', ability: 'Blaze', buyAbility: true, die: 2 }
const spring = {
  character: 'jade',
  intention: 'Open a spring',
  circle: 'terrestrial',
  ambition: 1,
  finesse: 1,
}
const next = { type: 'fight.next', fight: 'f' }
const makes = (exalt: string) => ({ type: 'character.edit', character: 'bay', sheet: { exalt } })

/** Longer sequences that generated play does not reach. They follow `rarities`. A function gets the newest entry's number. */
export const setPieces = [
  { type: 'roll.ask', id: 'peer', game: 'mage', characters: ['ana'], traits: ['Wits'] },
  { type: 'roll.close', ask: 'peer' },
  { type: 'page.add', id: 'quay', kind: 'scene', title: 'The quay' },
  { type: 'scene.end', page: 'quay' },
  { type: 'page.remove', page: 'quay' },
  { type: 'task.begin', id: 'dig', character: 'ines', label: 'The dig', traits: ['Wits'], goal: 9 },
  { type: 'task.roll', task: 'dig', successes: 2 },
  { type: 'task.end', task: 'dig' },

  mage('wick', 'Wick', { spheres: { forces: 3, life: 3 } }),
  mage('tallow', 'Tallow', { xp: 20, traits: { Dexterity: 2, Stamina: 2, Medicine: 1 } }),
  { type: 'xp.request', id: 'study', character: 'tallow', trait: 'Medicine' },
  { type: 'xp.grant', request: 'study', trainingDays: 7 },
  { type: 'xp.request', id: 'train', character: 'tallow', trait: 'Stamina' },
  { type: 'xp.decline', request: 'train' },
  { type: 'attack.begin', id: 'slap', character: 'gil', defender: 'tallow', unarmed: true, successes: 2 },
  { type: 'attack.defend', attack: 'slap', successes: 1, override: 'She ducks' },
  { type: 'attack.damage', attack: 'slap', successes: 2 },
  { type: 'attack.soak', attack: 'slap', successes: 1 },
  { type: 'attack.begin', id: 'feint', character: 'gil', defender: 'tallow', unarmed: true, successes: 1 },
  { type: 'attack.drop', attack: 'feint' },
  item('wax', 'tallow', 'gear', 'Sealing wax'),
  { type: 'item.remove', item: 'wax' },
  beginsWard({ id: 'chant', character: 'wick', needed: 9 }),
  { type: 'cast.join', cast: 'chant', character: 'tallow' },
  { type: 'cast.end', cast: 'chant' },
  beginsWard({ ...bolt, id: 'arc' }),
  { type: 'health.harm', character: 'tallow', from: 'arc' },
  { type: 'cast.resist', cast: 'arc', successes: 1 },
  { type: 'health.harm', character: 'wick', kind: 'bashing', levels: 2 },
  beginsWard({ ...salve, id: 'salve' }),
  { type: 'health.heal', character: 'wick', from: 'salve' },
  { type: 'cast.resist', cast: 'salve', successes: 3 },
  { type: 'time.advance', days: 1, rest: ['tallow'], override: 'It can wait' },

  exalt('bay', 'Bay', { traits: { Essence: 1, Strength: 3, Dexterity: 3, Brawl: 3 } }),
  { type: 'pool.define', character: 'bay', pool: 'personal' },
  makes('solar'),
  { type: 'pool.adjust', character: 'bay', pool: 'exaltXp', by: 3 },
  { type: 'xp.spend', character: 'bay', amount: 3, on: 'A specialty', pool: 'exaltXp' },
  makes('mortal'),
  ...bound('gust'),
  { type: 'working.begin', id: 'well-head', ...spring },
  { type: 'working.addMeans', working: 'well-head', kind: 'components', rolls: 1 },
  { type: 'working.roll', working: 'well-head', botch: true },
  { type: 'working.complicate', working: 'well-head', text: 'The water runs red' },

  rai(),
  fight({ bay: 9, rai: 2, tallow: 1 }),
  next,
  next,
  (head: number) => ({
    type: 'entry.insert',
    before: head,
    command: { type: 'round.end' },
    override: 'Missed',
  }),
  ...blow('cuff', 'bay', 'rai', 9, 6),
  legion(),
  { type: 'health.harm', character: 'legion', kind: 'lethal', levels: 10 },
  { type: 'battle.decline', character: 'legion', offer: 'rout' },
  { type: 'fight.end', fight: 'f' },
  { ...fight({ rai: 2 }), id: 'rematch', ask: ['bay'] },
  { type: 'fight.end', fight: 'rematch' },

  { type: 'contest.roll', id: 'duel', sides: [kindles, { character: 'oru', trait: 'Hunter', die: 19 }] },
  { type: 'damage.waive', contest: 'duel' },
]
