import type { RawCall } from '@shared/ledger/input/validation'

/** What the sample's sorcerers have, as the fields of `item.add`. The Charms are the sample table's own. */
export const sampleItems: RawCall[] = [
  {
    character: 'jade',
    kind: 'weapon',
    name: 'Ironwood pole',
    ability: 'Melee',
    weight: 'medium',
    damageKind: 'bashing',
  },
  { character: 'jade', kind: 'armour', name: 'Quilted coat' },
  {
    character: 'jade',
    kind: 'merit',
    name: 'Dowser’s gift',
    rating: 2,
    bonuses: [{ on: 'Survival', by: 2, when: 'seeking water' }],
  },
  {
    id: 'mirage',
    character: 'jade',
    kind: 'charm',
    name: 'No Mirage Fools Her',
    ability: 'Awareness',
    cost: { motes: 3 },
    tricks: { doubles: 9 },
  },
  {
    character: 'jade',
    kind: 'charm',
    name: 'Well-Rope Swing',
    ability: 'Melee',
    cost: { motes: 2 },
    bonuses: [{ on: 'damage', by: 2 }],
  },
  {
    id: 'crust',
    character: 'heron',
    kind: 'charm',
    name: 'Salt-Crust Composure',
    ability: 'Dodge',
    cost: { motes: 5 },
    duration: 'scene',
    bonuses: [{ on: 'evasion', by: 1 }],
  },
  {
    character: 'heron',
    kind: 'charm',
    name: 'Every Grain Counted',
    ability: 'Bureaucracy',
    cost: { motes: 4, willpower: 1 },
    tricks: { reroll: [1], bonusSuccesses: 1 },
  },
  { character: 'jade', kind: 'intimacy', name: 'Nobody goes thirsty', rating: 3 },
  { character: 'heron', kind: 'weapon', name: 'Brass darts', ability: 'Thrown' },
  { character: 'heron', kind: 'intimacy', name: 'A debt is a debt', rating: 2 },
].map((fields) => ({ type: 'item.add', ...fields }))
