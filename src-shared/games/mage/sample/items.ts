import type { RawCall } from '@shared/ledger/input/validation'

/** What the sample's cabal has, as the fields of `item.add`. */
export const sampleItems: RawCall[] = [
  {
    character: 'ana',
    kind: 'merit',
    name: 'Ear for current',
    rating: 1,
    text: 'She can tell a live wire from a dead one across a room.',
    bonuses: [{ on: 'Perception', difficulty: -2, when: 'listening' }],
  },
  { character: 'ana', kind: 'instrument', name: 'Her father’s voltmeter', modifier: 'personalized' },
  {
    character: 'ana',
    kind: 'wonder',
    name: 'The pilot’s lantern',
    arete: 2,
    spheres: { correspondence: 2 },
    rotes: [{ name: 'Light the way home', spheres: { correspondence: 2 } }],
    store: { holds: 6, max: 10 },
  },
  { character: 'tobias', kind: 'weapon', name: 'Old revolver', traits: ['Dexterity', 'Firearms'], damage: 4 },
  {
    character: 'tobias',
    kind: 'gear',
    name: 'Skeleton keys',
    bonuses: [{ on: 'Crafts', by: 1, when: 'opening a lock' }],
  },
  { character: 'noor', kind: 'flaw', name: 'Never off duty', rating: 2, text: 'She cannot pass a sickbed.' },
  {
    game: 'mage',
    kind: 'node',
    name: 'The flooded ticket hall',
    store: { holds: 5, max: 12, refill: { amount: 3, days: 7 } },
  },
].map((fields) => ({ type: 'item.add', ...fields }))
