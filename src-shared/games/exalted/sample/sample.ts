import type { RawCall } from '@shared/ledger/input/validation'
import { samplePages } from './pages'
import { sampleItems } from './items'

const sorcerer = (id: string, name: string, sheet: object, npc = false): RawCall => ({
  type: 'character.create',
  id,
  name,
  game: 'exalted',
  sheet,
  npc,
})

/** Its spells are the sample table's own, since the catalogue's costs are for each table to type from the books. */
export function* sample(): Generator<RawCall, void, number> {
  yield {
    type: 'campaign.set',
    name: 'The Salt Road',
    games: ['exalted'],
    calendar: 'creation',
    startDate: '768-02-12',
  }
  yield sorcerer('jade', 'Jade', {
    exalt: 'solar',
    about: 'A well-digger’s daughter, who walks ahead of the caravans and listens for water.',
    traits: {
      Strength: 2,
      Dexterity: 3,
      Stamina: 3,
      Charisma: 3,
      Manipulation: 2,
      Appearance: 2,
      Perception: 4,
      Wits: 3,
      Athletics: 1,
      Awareness: 3,
      Craft: 2,
      Dodge: 2,
      Integrity: 2,
      Linguistics: 1,
      Lore: 3,
      Medicine: 1,
      Melee: 2,
      Resistance: 2,
      Ride: 2,
      Survival: 4,
      Essence: 2,
      Resources: 1,
    },
    traitKinds: { Resources: 'background' },
    specialties: { Survival: 'deserts', Occult: 'elementals' },
    favoured: ['Craft', 'Lore', 'Occult', 'Survival'],
    intelligence: 4,
    occult: 4,
    willpower: 6,
    circle: 'terrestrial',
    xp: 16,
    spells: ['Lash of Brine', 'Cirrus Skiff'],
    controlSpells: ['Lash of Brine'],
    rolls: [
      { name: 'Find water', traits: ['Perception', 'Survival'], specialty: true, difficulty: 3 },
      { name: 'Staff', traits: ['Dexterity', 'Melee'], bonusDice: 2 },
    ],
  })
  yield sorcerer('heron', 'Ashen Heron', {
    exalt: 'solar',
    about: 'Once a salt magistrate, and still a stickler for receipts.',
    traits: {
      Strength: 2,
      Dexterity: 2,
      Stamina: 2,
      Charisma: 2,
      Manipulation: 4,
      Appearance: 3,
      Perception: 3,
      Wits: 4,
      Awareness: 2,
      Bureaucracy: 4,
      Dodge: 3,
      Integrity: 3,
      Investigation: 3,
      Linguistics: 3,
      Lore: 4,
      Presence: 2,
      Socialize: 3,
      Thrown: 2,
      Essence: 3,
      Contacts: 3,
    },
    traitKinds: { Contacts: 'background' },
    specialties: { Bureaucracy: 'tariffs' },
    favoured: ['Bureaucracy', 'Investigation', 'Lore', 'Occult'],
    intelligence: 5,
    occult: 4,
    willpower: 7,
    circle: 'celestial',
    xp: 9,
    spells: ['Mantle of Salt', 'Infallible Messenger'],
    controlSpells: ['Mantle of Salt'],
    rolls: [{ name: 'Read a ledger', traits: ['Perception', 'Bureaucracy'], doubles: 9 }],
  })
  yield* sampleItems
  const means = [
    { kind: 'infrastructure', rolls: 1, label: 'Laboratory' },
    { kind: 'cooperation', rolls: 1, label: 'A river god’s help' },
    { kind: 'extra-time', rolls: 1 },
  ]
  yield {
    type: 'working.begin',
    id: 'spring',
    character: 'jade',
    intention: 'Draw up a spring',
    circle: 'terrestrial',
    ambition: 3,
    finesse: 3,
    means,
  }
  const spring = { type: 'working.roll', working: 'spring' }
  yield { ...spring, dice: [10, 10, 9, 8, 7, 4, 3, 2] }
  yield { ...spring, successes: 2 }
  yield { ...spring, dice: [6, 5, 5, 4, 3, 2, 1, 1] }
  yield { type: 'working.miss', working: 'spring', note: 'Away at the siege.' }
  yield { ...spring, successes: 6, excellency: 2 }
  yield {
    type: 'working.begin',
    id: 'road',
    character: 'heron',
    intention: 'Keep travellers to the road',
    circle: 'terrestrial',
    ambition: 1,
    finesse: 3,
  }
  yield { type: 'working.roll', working: 'road', successes: 5 }
  yield { type: 'working.roll', working: 'road', successes: 4 }
  yield { type: 'working.finalize', working: 'road' }
  yield { ...spring, successes: 6, willpower: true }
  yield { type: 'time.advance', days: 19 }

  yield* samplePages
  yield { type: 'night.begin', playedOn: '2026-03-14', title: 'Salt and Glass', present: ['jade', 'heron'] }
  yield { type: 'scene.end', next: 'Ambush at the salt pans' }
  yield { type: 'page.share', page: 'writ' }
  yield {
    type: 'roll.ask',
    id: 'glint',
    game: 'exalted',
    characters: ['jade', 'heron'],
    traits: ['Perception', 'Awareness'],
    difficulty: 3,
  }
  const looks = { type: 'dice.roll', asked: 'glint' }
  yield { ...looks, character: 'jade', stunt: 1, using: ['mirage'], dice: [9, 10, 7, 6, 5, 4, 4, 2, 1] }
  yield { ...looks, character: 'heron', dice: [8, 6, 3, 3, 2] }
  yield sorcerer(
    'vizier',
    'The Glass Vizier',
    { intelligence: 3, occult: 4, willpower: 5, circle: 'terrestrial', defaultPool: 6 },
    true,
  )
  yield { type: 'extras.add', id: 'raider', name: 'Raider', count: 2, game: 'exalted', defaultPool: 5 }
  yield { type: 'item.use', item: 'crust' }
  const fight = 'ambush'
  const next = { type: 'fight.next', fight }
  yield {
    type: 'fight.begin',
    id: fight,
    order: [
      { character: 'heron', dice: [10, 9, 8, 7, 4, 2] },
      { character: 'jade', dice: [10, 8, 7, 5, 3, 1] },
      { character: 'vizier', successes: 3 },
      { character: 'raider-1', also: ['raider-2'], successes: 2 },
    ],
  }
  yield {
    type: 'spell.begin',
    id: 'mantle',
    character: 'heron',
    name: 'Mantle of Salt',
    circle: 'terrestrial',
    motes: 6,
    willpower: 1,
    duration: 'lasting',
    roll: { dice: [10, 9, 9, 8, 7, 7, 5, 2, 1] },
  }
  yield next
  yield {
    type: 'spell.begin',
    id: 'lash',
    character: 'jade',
    name: 'Lash of Brine',
    circle: 'terrestrial',
    motes: 15,
    willpower: 1,
    duration: 'instant',
    roll: { excellency: 2, spendFrom: 'personal', dice: [10, 10, 8, 7, 6, 5, 4, 3, 2, 1] },
  }
  yield next
  yield { type: 'spell.counter', spell: 'lash', by: 'vizier', successes: 3 }
  yield next
  const javelin = {
    game: 'exalted',
    character: 'raider-1',
    label: 'Javelin',
    kind: 'damage',
    damageKind: 'lethal',
  }
  yield { type: 'dice.roll', id: 'javelin', ...javelin, pool: 5, dice: [9, 7, 6, 4, 2] }
  yield { type: 'health.harm', character: 'heron', from: 'javelin' }
  yield {
    type: 'initiative.adjust',
    fight,
    character: 'raider-1',
    by: -2,
    note: 'Back to 3, after a decisive attack.',
  }
  yield next
  yield {
    type: 'initiative.adjust',
    fight,
    character: 'heron',
    by: -3,
    note: 'The second raider harries him.',
  }
  yield next
}
